#include "app/engine/history.h"
#include "core/compare/drift.h"
#include "core/compare/history.h"
#include "tests/support/support.h"

#include <QJsonArray>

namespace rackwright::test {

class DriftTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static Drift driftOf(const Topology& before, const Topology& after)
    {
        return compareClusters({before, buildHierarchy(before)}, {after, buildHierarchy(after)});
    }

    static QStringList kindsOf(const Drift& drift)
    {
        QStringList kinds;
        std::ranges::transform(drift.changes, std::back_inserter(kinds), &Change::kind);
        return kinds;
    }

    static Topology dumped(const Topology& topology) { return imported(dumpOf(topology)).topology; }

private Q_SLOTS:
    void renamedOrReplacedSwitchesAreNoChange()
    {
        const Topology before = fatTree(1);
        Topology after = before;
        for (Switch& each : after.switches) {
            each.name.prepend(u"new-");
        }
        after.switches[SwitchId(70)].guid = 77;
        const Drift drift = driftOf(dumped(before), dumped(after));
        QCOMPARE(kindsOf(drift), QStringList());
        QVERIFY(drift.compared.contains(u"cables"));
    }

    void findsEachChangedCable()
    {
        const Topology before = fatTree(1);
        Topology after = before;
        after.cables[0].rate.lanes = 1;
        const Port last = after.cables[after.cables.size() - 2].from;
        after.cables[after.cables.size() - 2].from = Port(last.switchId(), ++after.switches[last.switchId()].ports);
        after.cables.pop_back();
        QStringList kinds = kindsOf(driftOf(dumped(before), dumped(after)));
        kinds.sort();
        QCOMPARE(kinds, (QStringList{u"cable-moved"_s, u"cable-rate"_s, u"cable-removed"_s}));
    }

    void pairsGroupsByTheirNodes()
    {
        const Topology before = imported("BlockName=a Nodes=n[1-4]\nBlockName=b Nodes=n[5-8]\n").topology;
        QCOMPARE(kindsOf(driftOf(
                     before, imported("# same\nBlockName=x Nodes=n1,n2,n[3-4]\nBlockName=y Nodes=n[5-8]\n").topology)),
                 QStringList());
        const Drift drift = driftOf(before, imported("BlockName=x Nodes=n[2-3]\nBlockName=y Nodes=n[4-9]\n").topology);
        QCOMPARE(kindsOf(drift), (QStringList{u"node-added"_s, u"node-removed"_s, u"domain-changed"_s}));
        QCOMPARE(drift.changes[0].subjects + drift.changes[1].subjects + drift.changes[2].subjects,
                 (QStringList{u"n9"_s, u"n1"_s, u"n4"_s}));
    }

    void aDumpEqualsWhatWasExportedFromIt()
    {
        const QString dump = dataPath(u"field/healthy.ibnetdiscover"_s);
        for (const QString& format : {u"slurm-tree"_s, u"slurm-yaml"_s}) {
            const QString conf = m_scratch.path(format == u"slurm-tree" ? u"topology.conf"_s : u"topology.yaml"_s);
            QCOMPARE(runCli({u"export"_s, dump, u"--format"_s, format, u"-o"_s, conf}).status, 0);
            const ProgramRun run = runCli({u"diff"_s, conf, dump});
            QVERIFY2(run.status == 0, qPrintable(run.output + run.errors));
            VERIFY_CONTAINS(run.output, u"leaves");
        }
    }

    void namesTheJobsThatAChangeAffects()
    {
        Fragment before = imported("SwitchName=a Nodes=n[1-4]\nSwitchName=b Nodes=n[5-8]\nSwitchName=s Switches=a,b\n");
        before.scenario.jobs.add({.name = u"hit"_s, .nodes = nodesNamed(before.topology, u"n[3-4]"_s)});
        before.scenario.jobs.add({.name = u"spared"_s, .nodes = nodesNamed(before.topology, u"n[5-6]"_s)});
        Drift drift = driftOf(
            before.topology,
            imported("SwitchName=a Nodes=n[1-3]\nSwitchName=b Nodes=n[4-8]\nSwitchName=s Switches=a,b\n").topology);
        addAffectedJobs(drift.changes, {before.topology, buildHierarchy(before.topology)}, before.scenario);
        QCOMPARE(kindsOf(drift), QStringList{u"leaf-changed"_s});
        QCOMPARE(drift.changes.front().jobs, QStringList{u"hit"_s});
    }

    void holdsADumpAgainstItsPlan()
    {
        const QString plan = m_scratch.write(
            u"plan.dot"_s,
            "graph g {\n\"gpu00001\":\"mlx5_0\" -- \"leaf-000-0-0\":\"1\"\n\"gpu00001\":\"mlx5_1\" -- \"leaf-000-0-2\":\"65\"\n\"gpu00001\":\"mlx5_9\" -- \"leaf-000-0-3\":\"66\"\n"
            "\"gpu00001\":\"mlx5_7\" -- \"leaf-000-0-2\":\"1\"\n}\n");
        const ProgramRun run = runCli({u"diff"_s, plan, m_scratch.write(u"dump"_s, dumpOf(fatTree(1))), u"--json"_s});
        QCOMPARE(run.status, 1);
        QStringList kinds;
        for (const QJsonValueConstRef change : run.json()[u"changes"].toArray()) {
            kinds.push_back(change[u"kind"].toString());
        }
        kinds.sort();
        QCOMPARE(kinds, (QStringList{u"cable-absent"_s, u"cable-differs"_s, u"cable-differs"_s, u"cable-unplanned"_s}));
    }

    void historyKeepsOnlyRealChangesAndSparesNamedSnapshots()
    {
        const Project small(generated(1));
        Project same(generated(1));
        recordHistory(same, small);
        QCOMPARE(same.records.snapshots.size(), 0U);
        Project large(generated(2));
        const Records& records = large.records;
        keepSnapshot(large.records, *large.facts(), u"handover"_s);
        for (int round = 0; round < 30; ++round) {
            recordHistory(large, small);
        }
        QCOMPARE(records.snapshots.size(), 20U);
        QCOMPARE(records.snapshots.front().name, u"handover"_s);
        QCOMPARE(records.samples.size(), 0U);
    }

    void samplesLeaveOutPlannedJobs()
    {
        Fragment fragment = generated(2);
        fragment.scenario.jobs.add(
            {.name = u"real"_s, .nodes = nodesNamed(fragment.topology, u"gb-r01-n[01-09]"_s), .source = SourceId(0)});
        fragment.scenario.jobs.add(
            {.name = u"planned"_s, .nodes = nodesNamed(fragment.topology, u"gb-r02-n[01-09]"_s)});
        const UsageSample sample = required(sampleUsage(Cluster(fragment.topology), fragment.scenario));
        QCOMPARE(sample.occupancy(), 0.25);
        QCOMPARE(sample.strandedGpus, 4 * (9 + 18 % sample.segment));
    }
};

const bool driftRegistered = registerTest<DriftTest>();

} // namespace rackwright::test

#include "drift_test.moc"
