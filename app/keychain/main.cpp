// Reads, writes or removes one secret in the system's keychain. It is a program of its own because QtKeychain's package
// recommends a desktop keyring, which would bring GUI libraries to a head node.
//
// The argument is read, write or remove. Standard input has the account in hexadecimal, a newline and, to write, the
// secret.

#include <QCoreApplication>

#include <qt6keychain/keychain.h>

#include <iostream>
#include <iterator>

namespace {

using namespace Qt::StringLiterals;

int finish(QKeychain::Job& job, const QString& account)
{
    job.setAutoDelete(false);
    job.setInsecureFallback(false);
    job.setKey(account);
    QObject::connect(&job, &QKeychain::Job::finished, &QCoreApplication::quit);
    job.start();
    QCoreApplication::exec();
    return job.error() == QKeychain::NoError ? 0 : 1;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QString service = u"Rackwright"_s;
    const QString verb = QCoreApplication::arguments().value(1);
    std::string line;
    std::getline(std::cin, line);
    const QString account = QString::fromUtf8(QByteArray::fromHex(QByteArray::fromStdString(line)));
    if (verb == u"read") {
        QKeychain::ReadPasswordJob job(service);
        const int status = finish(job, account);
        std::cout << job.textData().toStdString();
        return status;
    }
    if (verb == u"write") {
        QKeychain::WritePasswordJob job(service);
        job.setTextData(QString::fromStdString({std::istreambuf_iterator<char>(std::cin), {}}));
        return finish(job, account);
    }
    if (verb == u"remove") {
        QKeychain::DeletePasswordJob job(service);
        return finish(job, account);
    }
    return 2;
}
