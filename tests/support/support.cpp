#include "tests/support/support.h"

#include "app/engine/load/loader.h"
#include "core/base/hostlist.h"

#include <QFile>
#include <QJsonDocument>
#include <QProcess>

namespace rackwright::test {

QString dataPath(const QString& relative)
{
    return QString::fromUtf8(RACKWRIGHT_TEST_DATA "/") + relative;
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QList<QJsonObject> recordedCases(const QString& relative)
{
    QList<QJsonObject> cases;
    for (const QByteArray& line : contentsOf(dataPath(relative)).trimmed().split('\n')) {
        cases.push_back(QJsonDocument::fromJson(line).object());
    }
    if (cases.front().isEmpty()) {
        throw std::runtime_error("no cases in " + relative.toStdString());
    }
    return cases;
}

Result<Fragment> tryImport(const QByteArray& text, const QString& name)
{
    return importBytes(text, {.name = name});
}

Fragment imported(const QByteArray& text)
{
    Result<Fragment> result = tryImport(text);
    return required(std::move(result.value), textOf(result.findings));
}

Result<Fragment> loadSources(const LoadRequest& request, Fragment base, const std::stop_token& stop)
{
    const Result<Project> loaded =
        loadProject(request, base.topology.sources.empty() ? Project() : Project(std::move(base)), stop);
    if (!loaded.value) {
        return {std::nullopt, loaded.findings};
    }
    return {Fragment{loaded.value->cluster(realScenario)->topology, loaded.value->scenario(realScenario)},
            loaded.findings};
}

QByteArray projectText(Topology topology, Scenario scenario, Records records)
{
    Project project({std::move(topology), std::move(scenario)});
    project.records = std::move(records);
    return writeProject(project);
}

Project projectIn(const QByteArray& text)
{
    Result<Project> project = readProject(text, u"input"_s);
    return required(std::move(project.value), textOf(project.findings));
}

QStringList expanded(const QString& hostList)
{
    return required(expandHostList(hostList).names);
}

NodeList nodesNamed(const Topology& topology, const QString& hostList)
{
    NodeList nodes;
    for (const QString& name : expanded(hostList)) {
        const NodeId node = topology.findNode(name);
        nodes.push_back(required(node ? std::optional(node) : std::nullopt, u"no node "_s + name));
    }
    return nodes;
}

JobRequest requestOf(const QString& flags)
{
    const Parsed<JobRequest> request = parseJobFlags(flags);
    return required(request.value, request.error);
}

QStringList leavesOf(const Cluster& cluster)
{
    QStringList leaves;
    for (const SwitchGroup& group : cluster.hierarchy.groups) {
        if (!group.nodes.empty()) {
            leaves.push_back(cluster.topology.hostList(group.nodes));
        }
    }
    leaves.sort();
    return leaves;
}

QStringList codesOf(const Findings& findings)
{
    QStringList codes;
    for (const Finding& finding : findings) {
        codes.push_back(finding.code);
    }
    return codes;
}

QString textOf(const Findings& findings)
{
    QStringList lines;
    for (const Finding& finding : findings) {
        lines.push_back(finding.toString());
    }
    return lines.join(u'\n');
}

QString Scratch::write(const QString& name, const QByteArray& contents)
{
    QFile file(m_folder.filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size()) {
        throw std::runtime_error(file.errorString().toStdString());
    }
    return file.fileName();
}

MockPrograms::MockPrograms(Scratch& scratch, const QMap<QString, QString>& scripts)
{
    for (const auto& [name, script] : scripts.asKeyValueRange()) {
        if (!QFile::setPermissions(scratch.write(name, "#!/bin/sh\n" + script.toUtf8() + '\n'),
                                   QFile::ReadOwner | QFile::ExeOwner)) {
            throw std::runtime_error("cannot make a mock executable");
        }
    }
    qputenv("PATH", QByteArray(scratch.path({}).toUtf8() + ':' + m_earlierPath));
}

QJsonObject ProgramRun::json() const
{
    return QJsonDocument::fromJson(output.toUtf8()).object();
}

ProgramRun runProgram(const QString& name, const QStringList& arguments, const QByteArray& input)
{
    QProcess process;
    process.start(QCoreApplication::applicationDirPath() + u'/' + name, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool hasEnded = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

ProgramRun runCli(const QStringList& arguments, const QByteArray& input)
{
    return runProgram(u"rackwright-cli"_s, arguments, input);
}

} // namespace rackwright::test
