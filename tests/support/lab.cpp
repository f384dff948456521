#include "tests/support/lab.h"

#include "core/base/tr.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace rackwright::test {

QString labPath()
{
    return QString::fromUtf8(RACKWRIGHT_LAB);
}

QByteArray askLab(const QStringList& arguments, const QByteArray& input)
{
    QProcess lab;
    lab.start(labPath(), arguments);
    lab.write(input);
    lab.closeWriteChannel();
    lab.waitForFinished(-1);
    return lab.readAllStandardOutput();
}

QString labRelease(const QString& suite)
{
    const QByteArray answer = askLab({u"validate"_s, u"--suite"_s, suite, u"-"_s},
                                     R"({"file":"topology.conf","text":"SwitchName=s Nodes=n1","nodes":"n1"})");
    return QJsonDocument::fromJson(answer).object().value(u"slurm").toString();
}

} // namespace rackwright::test
