#include "tests/support/testmain.h"

#include "core/base/language.h"
#include "core/base/tr.h"

#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#include <QProcessEnvironment>
#include <QRegularExpression>
#include <map>

namespace rackwright::test {
namespace {

std::map<QString, Factory>& factories()
{
    static std::map<QString, Factory> all;
    return all;
}

} // namespace

bool registerFactory(Factory factory, const char* path)
{
    return factories().emplace(QString::fromUtf8(path).section(u'/', -1), factory).second;
}

void markSkipped(QObject& test)
{
    test.setProperty("isSkipped", true);
}

int runNamedTest()
{
    QStringList arguments = QCoreApplication::arguments();
    const auto found = factories().find(arguments.value(1));
    if (found == factories().end()) {
        qWarning("Name one of these files:");
        for (const auto& [name, factory] : factories()) {
            qWarning("  %s", qPrintable(name));
        }
        return 2;
    }
    // Neither the tests nor the programs that they start may touch the user's settings, proxy or clusters.
    const QTemporaryDir settings;
    qputenv("XDG_CONFIG_HOME", settings.path().toUtf8());
    qputenv("XDG_DATA_HOME", settings.path().toUtf8());
    qputenv("LANGUAGE", "en"); // for the programs that tests start
    qputenv("no_proxy", "*");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:"); // and with it the keychain
    qputenv("KUBECONFIG", settings.filePath(u"no-kubeconfig"_s).toUtf8());
    static const QRegularExpression credential(
        u"^(AWS|CLOUDSDK|GOOGLE|OCI|NEBIUS|IAM|NSCALE|LAMBDA|CRUSOE|NETQ|NMX|KUBERNETES)_"_s);
    for (const QString& name : QProcessEnvironment::systemEnvironment().keys().filter(credential)) {
        qunsetenv(name.toLatin1().constData());
    }
    QCoreApplication::setOrganizationName(u"Rackwright"_s);
    const QLocale english(QLocale::English, QLocale::UnitedStates);
    QLocale::setDefault(english);
    installLanguage(english);
    arguments.removeAt(1);
    constexpr int skippedStatus = 77;
    const std::unique_ptr<QObject> test = found->second();
    if (QTest::qExec(test.get(), arguments) != 0) {
        return 1;
    }
    return test->property("isSkipped").toBool() ? skippedStatus : 0;
}

} // namespace rackwright::test
