#pragma once

#include "app/engine/format/projectformat.h"
#include "app/engine/load/loader.h"
#include "app/engine/publish/formats.h"
#include "core/base/tr.h"
#include "core/transport/writing.h"
#include "exporters/slurm/formats.h"
#include "tests/support/fabrics.h"
#include "tests/support/testmain.h"

#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

#include <stdexcept>

namespace rackwright {
extern const Exporter labelsExporter;
extern const Exporter nfdExporter;
extern const Exporter slinkyExporter;
extern const Exporter kueueExporter;
extern const Exporter kaiExporter;
extern const Exporter graphJsonExporter;
extern const Exporter modelYamlExporter;
extern const Exporter dotExporter;
extern const Exporter csvExporter;
} // namespace rackwright

namespace rackwright::test {

/// A path under tests/data.
[[nodiscard]] QString dataPath(const QString& relative);
[[nodiscard]] QByteArray contentsOf(const QString& path);
/// The cases of a JSON Lines file under tests/data.
[[nodiscard]] QList<QJsonObject> recordedCases(const QString& relative);

/// Fails the test, by throwing, if there is no value.
template <typename Value>
Value required(std::optional<Value> value, const QString& why = u"no value"_s)
{
    if (!value) {
        throw std::runtime_error(why.toStdString());
    }
    return std::move(*value);
}

[[nodiscard]] Result<Fragment> tryImport(const QByteArray& text, const QString& name = u"input"_s);
[[nodiscard]] Fragment imported(const QByteArray& text);
/// The real cluster of what loadProject makes.
[[nodiscard]] Result<Fragment> loadSources(const LoadRequest& request, Fragment base = {},
                                           const std::stop_token& stop = {});
[[nodiscard]] QByteArray projectText(Topology topology, Scenario scenario = {}, Records records = {});
[[nodiscard]] Project projectIn(const QByteArray& text);
[[nodiscard]] QStringList expanded(const QString& hostList);
[[nodiscard]] NodeList nodesNamed(const Topology& topology, const QString& hostList);
[[nodiscard]] JobRequest requestOf(const QString& flags);
/// The host list of each leaf that has nodes.
[[nodiscard]] QStringList leavesOf(const Cluster& cluster);
[[nodiscard]] QStringList codesOf(const Findings& findings);
[[nodiscard]] QString textOf(const Findings& findings);

class Scratch {
public:
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }
    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& contents);

private:
    QTemporaryDir m_folder;
};

/// Shell scripts that stand in for programs, first on the path for as long as this lives.
class MockPrograms {
public:
    MockPrograms(Scratch& scratch, const QMap<QString, QString>& scripts);
    ~MockPrograms() { qputenv("PATH", m_earlierPath); }
    Q_DISABLE_COPY_MOVE(MockPrograms)

private:
    QByteArray m_earlierPath = qgetenv("PATH");
};

struct ProgramRun {
    int status = -1;
    QString output;
    QString errors;

    [[nodiscard]] QJsonObject json() const;
};

/// Runs one of the programs that were built beside the tests.
[[nodiscard]] ProgramRun runProgram(const QString& name, const QStringList& arguments, const QByteArray& input = {});
[[nodiscard]] ProgramRun runCli(const QStringList& arguments, const QByteArray& input = {});

} // namespace rackwright::test

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))
