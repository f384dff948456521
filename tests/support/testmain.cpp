#include "tests/support/testmain.h"

#include "core/model/language.h"
#include "core/model/tr.h"

#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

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
    // Neither the tests nor the programs that they start may touch the user's settings or proxy.
    const QTemporaryDir settings;
    qputenv("XDG_CONFIG_HOME", settings.path().toUtf8());
    qputenv("no_proxy", "*");
    QCoreApplication::setOrganizationName(u"Rackwright"_s);
    const QLocale english(QLocale::English, QLocale::UnitedStates);
    QLocale::setDefault(english);
    installLanguage(english);
    arguments.removeAt(1);
    return QTest::qExec(found->second().get(), arguments) == 0 ? 0 : 1;
}

} // namespace rackwright::test
