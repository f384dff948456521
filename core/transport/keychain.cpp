#include "core/transport/keychain.h"

#include "core/base/tr.h"
#include "core/transport/process.h"

#include <QEventLoop>
#include <QProcess>

namespace rackwright::keychain {
namespace {

/// What rackwright-keychain printed, if it succeeded. The window keeps painting while the user unlocks the keychain.
std::optional<QByteArray> askKeychain(const QString& verb, const QString& account, const QString& secret = {})
{
    QProcess helper;
    QEventLoop loop;
    QObject::connect(&helper, &QProcess::finished, &loop, &QEventLoop::quit);
    helper.start(helperPath(u"rackwright-keychain"_s), {verb});
    if (!helper.waitForStarted()) {
        return std::nullopt;
    }
    helper.write(account.toUtf8().toHex() + '\n' + secret.toUtf8());
    helper.closeWriteChannel();
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    const bool hasSucceeded = helper.exitStatus() == QProcess::NormalExit && helper.exitCode() == 0;
    return hasSucceeded ? std::optional(helper.readAllStandardOutput()) : std::nullopt;
}

} // namespace

QString read(const QString& account)
{
    return QString::fromUtf8(askKeychain(u"read"_s, account).value_or(QByteArray()));
}

bool write(const QString& account, const QString& secret)
{
    return askKeychain(u"write"_s, account, secret).has_value();
}

void remove(const QString& account)
{
    askKeychain(u"remove"_s, account);
}

} // namespace rackwright::keychain
