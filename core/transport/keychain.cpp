#include "core/transport/keychain.h"

#include "core/model/tr.h"

#include <QEventLoop>

#include <qt6keychain/keychain.h>

namespace rackwright::keychain {
namespace {

QString serviceName()
{
    return u"Rackwright"_s;
}

bool finishJob(QKeychain::Job& job, const QString& account)
{
    job.setAutoDelete(false);
    job.setInsecureFallback(false);
    job.setKey(account);
    QEventLoop loop;
    QObject::connect(&job, &QKeychain::Job::finished, &loop, &QEventLoop::quit);
    job.start();
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    return job.error() == QKeychain::NoError;
}

} // namespace

QString read(const QString& account)
{
    QKeychain::ReadPasswordJob job(serviceName());
    return finishJob(job, account) ? job.textData() : QString();
}

bool write(const QString& account, const QString& secret)
{
    QKeychain::WritePasswordJob job(serviceName());
    job.setTextData(secret);
    return finishJob(job, account);
}

void remove(const QString& account)
{
    QKeychain::DeletePasswordJob job(serviceName());
    finishJob(job, account);
}

} // namespace rackwright::keychain
