#include "app/engine/history.h"
#include "app/engine/saving.h"
#include "core/sizing/generator.h"
#include "tests/support/support.h"
#include "tests/support/webserver.h"

#include <QFileInfo>

namespace rackwright::test {

class ProjectTest : public QObject {
    Q_OBJECT

    static void addRacks(Project& project, int racks)
    {
        project.edit({}, required(planRacks(project.cluster()->topology, project.scenario(),
                                            *findSystem(u"gb200-nvl72"), {racks}, {})
                                      .value));
    }

    static QString rackOf(const Project& project, const QString& host, ScenarioId id = {})
    {
        const Topology& topology = project.cluster(id)->topology;
        return topology.racks[topology.nodes[topology.findNode(host)].rack].name;
    }

private Q_SLOTS:
    void aScenarioIsStoredAsItsEdits()
    {
        Fragment busy = generated(64);
        for (int first = 0; first < busy.topology.nodes.size(); first += 2) {
            busy.scenario.jobs.add({.name = QString::number(first), .nodes = {NodeId(first)}});
            busy.scenario.down.emplace_back(first + 1);
        }
        Project project(busy);
        const qsizetype alone = writeProject(project).size();
        for (int number = 1; number <= 15; ++number) {
            project.edit(project.duplicate(realScenario, QString::number(number)),
                         {EditKind::Rack, {u"gb-r01-n01"_s}, u"spare%1"_s.arg(number)});
        }
        project.changeScenario({}, [](Scenario& scenario) { scenario.jobs.remove(JobId(100)); });
        const QByteArray text = writeProject(project);
        QVERIFY2(text.size() < alone * 101 / 100, qPrintable(u"%1 and %2"_s.arg(alone).arg(text.size())));
        const Project back = projectIn(text);
        QCOMPARE(rackOf(back, u"gb-r01-n01"_s), u"spare15"_s);
        QCOMPARE(rackOf(back, u"gb-r01-n01"_s, realScenario), u"rack01"_s);
        QVERIFY(back.scenario() == project.scenario());
    }

    void historyIsStoredCompactly()
    {
        Project project(generated(64));
        const qsizetype alone = writeProject(project).size();
        keepSnapshot(project.records, *project.facts(), u"handover"_s);
        QVERIFY(writeProject(project).size() - alone < alone / 5);
    }

    void addedRacksNeverChangeTheRealCluster()
    {
        Project project = required(loadProject({{dataPath(u"slurm/output/snapshot.txt"_s)}}).value);
        recordHistory(project, {});
        const Project before = project;
        addRacks(project, 4);
        recordHistory(project, before);
        QCOMPARE(project.scenario().title(), u"What-if 1"_s);
        QCOMPARE(project.cluster()->topology.nodes.size(), 144);
        QCOMPARE(project.cluster(realScenario)->topology.nodes.size(), 72);
        QCOMPARE(project.records.samples.size(), 1U);
        QVERIFY(project.records.samples == before.records.samples);
        project.changeScenario(realScenario, [](Scenario& scenario) { scenario.jobs = {}; });
        recordHistory(project, {});
        QVERIFY(project.records.samples == before.records.samples);
    }

    void addedRacksComeBackFromAFileAsTheyWereMade()
    {
        for (const Fragment& base :
             {generated(2), generated(32),
              imported("SwitchName=a Nodes=n[1-2]\nSwitchName=s Switches=a\nSwitchName=t Switches=s\n")}) {
            Project project(base);
            addRacks(project, 2);
            addRacks(project, 1);
            QCOMPARE(project.cluster()->hierarchy.roots.size(), 1U);
            QCOMPARE(projectText(projectIn(writeProject(project)).cluster()->topology),
                     projectText(project.cluster()->topology));
        }
    }

    void everyScenarioSurvivesSavingAndRefreshing()
    {
        Scratch scratch;
        const QByteArray snapshot = contentsOf(dataPath(u"slurm/output/snapshot.txt"_s));
        const QString path = scratch.write(u"snapshot.txt"_s, snapshot);
        Project project = required(loadProject({{path}}).value);
        const ScenarioId copy = project.duplicate({}, u"copy"_s);
        project.duplicate({}, u"rebuilt"_s);
        addRacks(project, 1);
        project.edit({}, {EditKind::Removed, expanded(u"gb[019-036]"_s)});
        project.edit({}, {EditKind::Domain, {u"gb002"_s}, u"own"_s});
        const NodeList planned = nodesNamed(project.cluster()->topology, u"gb-r06-n01"_s);
        project.changeScenario(
            {}, [&planned](Scenario& scenario) { scenario.jobs.add({.name = u"plan"_s, .nodes = planned}); });
        QCOMPARE(writeProject(projectIn(writeProject(project))), writeProject(project));

        scratch.write(u"snapshot.txt"_s, QByteArray(snapshot).replace("IDLE+DRAIN", "IDLE"));
        const QString jobs = scratch.write(u"jobs.csv"_s, "job,nodes\nlisted,gb003\n");
        const Project refreshed = required(loadProject({{path, jobs}}, projectIn(writeProject(project))).value);
        QCOMPARE(refreshed.cluster(copy), refreshed.cluster(realScenario));
        QVERIFY(refreshed.scenario(copy).down.empty());
        QVERIFY(refreshed.scenario().down.empty());
        const Topology& topology = refreshed.cluster()->topology;
        QCOMPARE(topology.nodes.size(), 72);
        QVERIFY(!topology.findNode(u"gb020"));
        QCOMPARE(topology.domains[topology.nodes[topology.findNode(u"gb002")].domain].name, u"own"_s);
        const auto jobNamed = [&refreshed](const QString& name) {
            return *std::ranges::find(refreshed.scenario().jobs, name, &Job::name);
        };
        QCOMPARE(topology.hostList(jobNamed(u"plan"_s).nodes), u"gb-r06-n01"_s);
        QCOMPARE(topology.sources[jobNamed(u"listed"_s).source].name, jobs);
        QVERIFY(std::ranges::any_of(refreshed.cluster()->blocks()->entries, [](const auto& block) {
            return block.nodeNames() == expanded(u"gb-r06-n[01-18]"_s);
        }));
    }

    void aCorrectionFollowsAHostThatIsRenamed()
    {
        Scratch scratch;
        Project project = required(loadProject({{scratch.write(u"list"_s, "192.0.2.1\n192.0.2.2\n")}}).value);
        project.edit({}, {EditKind::Rack, {u"192.0.2.1"_s}, u"own"_s});
        project = required(loadProject({{scratch.write(u"hosts"_s, "192.0.2.1 z\n192.0.2.2 a\n")}}, project).value);
        QCOMPARE(rackOf(project, u"z"_s), u"own"_s);
    }

    void aFindingGoesWhenItsSourceIsReadAgain()
    {
        Scratch scratch;
        const QString blocks = scratch.write(u"blocks.conf"_s, "BlockName=a Nodes=n[1-4]\nBlockSizes=4,12\n");
        const QString jobs = scratch.write(u"jobs.csv"_s, "job,nodes\na,n9\n");
        const Project faulty = projectIn(writeProject(required(loadProject({{blocks, jobs}}).value)));
        QCOMPARE(codesOf(faulty.sourceFindings()), (QStringList{u"block-sizes"_s, u"unknown-node"_s}));
        const QString stored = scratch.write(u"site.rackwright"_s, writeProject(faulty));
        QCOMPARE(runCli({u"export"_s, stored, u"--format=slurm-block"_s}).status, 1);
        scratch.write(u"blocks.conf"_s, "BlockName=a Nodes=n[1-4]\nBlockSizes=4\n");
        QCOMPARE(codesOf(loadProject({{blocks}}, faulty).findings), QStringList{u"unknown-node"_s});
        QCOMPARE(runCli({u"export"_s, stored, blocks, u"--format=slurm-block"_s}).status, 0);
        QCOMPARE(runCli({u"export"_s, stored, u"--format=slurm-block"_s}).status, 0);
    }

    void aSaveKeepsWhatAnotherProgramSavedMeanwhile()
    {
        const Scratch scratch;
        const QString path = scratch.path(u"site.rackwright"_s);
        const SavedProject first = required(saveProject(Project(generated(1)), path, {}).value);
        QCOMPARE(QFileInfo(path).permissions() & (QFile::ReadGroup | QFile::ReadOther), QFile::Permissions());
        const ProjectFile seen = required(loadProject({{path}}).value).openedFrom;
        const SavedProject second = required(saveProject(Project(generated(2)), path, first.file).value);
        QVERIFY(!second.wasDiverted && second.backupPath.isEmpty());
        const SavedProject third = required(saveProject(Project(generated(3)), path, seen).value);
        QVERIFY(third.wasDiverted);
        QCOMPARE(projectIn(contentsOf(path)).facts()->racks.size(), 2);
        QCOMPARE(projectIn(contentsOf(scratch.path(u"site-2.rackwright"_s))).facts()->racks.size(), 3);
        const SavedProject over = required(saveProject(Project(generated(4)), path, third.file).value);
        QCOMPARE(projectIn(contentsOf(over.backupPath)).facts()->racks.size(), 2);
    }

    void whatCannotBeReadBackIsNotWritten()
    {
        Scratch scratch;
        const QString path = scratch.write(u"site.rackwright"_s, "earlier");
        Fragment broken = generated(1);
        broken.scenario.down.emplace_back(1000);
        const Result<SavedProject> saved = saveProject(Project(broken), path, {});
        QVERIFY(!saved.value);
        VERIFY_CONTAINS(textOf(saved.findings), u"could not be opened again");
        QCOMPARE(contentsOf(path), "earlier");
    }

    void aTokenInAPathIsNotStored_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("secret");
        QTest::newRow("a signed link") << u"/p/Xk3_9fQzL0aTbb7/o/topology.conf"_s << u"Xk3_9fQzL0aTbb7"_s;
        QTest::newRow("hexadecimal") << u"/raw/9f86d081884c7d65"_s << u"9f86d081884c7d65"_s;
        QTest::newRow("a word after its key") << u"/token/hunter/topology.conf"_s << u"hunter"_s;
        QTest::newRow("a parameter") << u"/dump;access=abcdef"_s << u"abcdef"_s;
    }

    void aTokenInAPathIsNotStored()
    {
        QFETCH(const QString, path);
        QFETCH(const QString, secret);
        const WebServer server([](const WebRequest&) { return WebAnswer{200, "BlockName=a Nodes=n[1-4]\n"}; });
        const auto stored = [&server](const QString& at) {
            const Connection connection{
                {}, u"web"_s, {{u"address"_s, server.address() + at}, {u"ca_file"_s, testCertificateFile()}}};
            return writeProject(required(loadProject({.connections = {connection}}).value));
        };
        const QByteArray text = stored(path);
        QVERIFY2(!text.contains(secret.toUtf8()), text.constData());
        QVERIFY(stored(u"/dc1/2026-12-01/gb200_topology.conf"_s).contains("/dc1/2026-12-01/gb200_topology.conf"));
    }
};

const bool projectRegistered = registerTest<ProjectTest>();

} // namespace rackwright::test

#include "project_test.moc"
