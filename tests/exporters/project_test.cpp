#include "app/engine/format/projectwriter.h"
#include "app/engine/load/demo.h"
#include "core/merge/merge.h"
#include "core/merge/variants.h"
#include "tests/support/support.h"

#include "core/simulation/run.h"
#include <QRandomGenerator>

namespace rackwright::test {

class ProjectTest : public QObject {
    Q_OBJECT

    static QByteArray written(const Fragment& fragment)
    {
        return writeProject(fragment.topology, fragment.scenario, {});
    }

private Q_SLOTS:
    void readsBackWhatItWrote()
    {
        Fragment mixed = imported(contentsOf(dataPath(u"field/unnamed-hcas.ibnetdiscover"_s)));
        mergeInto(mixed, imported(contentsOf(dataPath(u"field/placeholder-blocks.topology.conf"_s))));
        mergeInto(mixed, imported(contentsOf(dataPath(u"field/two-fabrics.topology.conf"_s))));
        mixed.scenario.jobs.add({u"a \"b\"\n<c> ü"_s, u"=1+1"_s, JobOptions::parse(u"-N 1"_s), {NodeId(3)}, true});
        for (const Fragment& fragment : {makeDemo(), mixed}) {
            const Fragment back = imported(written(fragment));
            QVERIFY(back.scenario == fragment.scenario);
            QCOMPARE(dumpOf(back.topology), dumpOf(fragment.topology));
            QCOMPARE(written(back), written(fragment));
        }
    }

    void opensTheFrozenSampleOfVersion1()
    {
        const Result<Fragment> result = tryImport(contentsOf(dataPath(u"projects/version-1.rackwright"_s)));
        const Fragment project = required(result.value, textOf(result.findings));
        const Topology& topology = project.topology;
        QCOMPARE(topology.nodes.size(), 36);
        QCOMPARE(topology.gpuCount(), 144);
        QCOMPARE(topology.linkCount(), 864);
        const Node& node = topology.nodes[topology.findNode(u"gb-r02-n09")];
        QCOMPARE(topology.racks[node.rack].name, u"rack02"_s);
        QCOMPARE(node.rackUnit, 22);
        QCOMPARE(topology.domains[node.domain].name, u"nvl02"_s);
        const Job& job = project.scenario.jobs[JobId(0)];
        QCOMPARE((QStringList{job.name, job.user, job.options.text(), topology.hostList(job.nodes)}),
                 (QStringList{u"train"_s, u"research"_s, u"-N 4"_s, u"gb-r01-n[01-04]"_s}));
        QVERIFY(job.pinned);
        QVERIFY(!project.scenario.jobs[JobId(1)].isPlaced());
        QCOMPARE(topology.hostList(project.scenario.down), u"gb-r02-n18"_s);
        QCOMPARE(topology.hostList(project.scenario.busy), u"gb-r02-n01"_s);
    }

    void opensTheFrozenScenariosAndGangsOfVersion1()
    {
        Fragment project = imported(contentsOf(dataPath(u"projects/version-1-scenarios.rackwright"_s)));
        const KubeNode node = *project.topology.nodes[NodeId(0)].kube;
        QVERIFY(node.allocatable == (Resources{110, 4, 143'500, 972'800}));
        QCOMPARE(node.taints.at(0).toString(), u"nvidia.com/gpu=present:NoSchedule"_s);
        QCOMPARE(node.labels.size(), 11);
        const KubernetesSetup setup = project.topology.kubernetes;
        QCOMPARE((QStringList{setup.chosenKeys.domain, setup.slurmPods.at(0).slurmName, setup.levelLists.at(0).name}),
                 (QStringList{u"nvidia.com/gpu.clique"_s, u"gpu-0"_s, u"nvl72"_s}));
        QCOMPARE(project.scenario.jobs[JobId(0)].holdings.at(0).resources.gpus, 1);
        QCOMPARE(project.scenario.podLoads.size(), 1U);
        QVERIFY(bringForward(project, u"Moved"_s));
        QCOMPARE(project.topology.racks[project.topology.nodes[NodeId(0)].rack].name,
                 project.scenario.edits.at(0).name);
        QVERIFY(project.scenario.outages == (std::vector<Outage>{{u"leaf-1"_s, 0, false}}));
    }

    void opensTheFrozenSampleOfVersion2()
    {
        const Fragment project = imported(contentsOf(dataPath(u"projects/version-2.rackwright"_s)));
        const Topology& topology = project.topology;
        const Node& node = topology.nodes[topology.findNode(u"n1")];
        QCOMPARE((QList{node.rackUnit, node.heightUnits}), (QList{3, 2}));
        QCOMPARE(topology.racks[node.rack].fittings.at(0).name, u"leaf1"_s);
        QCOMPARE(topology.plannedCables.size(), 1U);
        QCOMPARE(topology.nameTables.size(), 1U);
        const Source& source = *(topology.sources.end() - 1);
        QCOMPARE((QStringList{source.connector, source.settings[u"host"_s], source.staleCause}),
                 (QStringList{u"infiniband"_s, u"ufm.example.org"_s, u"no route"_s}));
        const Records& kept = project.records;
        QCOMPARE(kept.accepted.at(0).note, u"ticket 12"_s);
        QCOMPARE(kept.snapshots.at(0).topology->nodes.size(), 4);
        QCOMPARE(kept.samples.at(0).strandedGpus, 12);
        const sim::Run& run = *kept.runs.at(0);
        QCOMPARE(run.settings.title(), u"pack, spares 1"_s);
        QCOMPARE(run.totals.restartNodeSeconds, 15);
        QCOMPARE(topology.hostList(sim::Replay(kept.runs[0], topology).at(50).jobs[JobId(0)].nodes), u"n[2-4]"_s);
    }

    void refusesANewerVersion()
    {
        const QByteArray newer = written(generated(1)).replace("\"format_version\": 2", "\"format_version\": 99");
        QCOMPARE(codesOf(tryImport(newer).findings), QStringList{u"newer-project"_s});
    }

    void aDamagedProjectIsRefusedOrSound()
    {
        const QByteArray whole = contentsOf(dataPath(u"projects/version-1.rackwright"_s));
        QRandomGenerator random(9);
        int refused = 0;
        for (int round = 0; round < 300; ++round) {
            QByteArray damaged = whole;
            const qsizetype digit =
                damaged.indexOf(static_cast<char>('0' + random.bounded(10)), random.bounded(countOf(whole)));
            damaged.replace(std::max<qsizetype>(0, digit), 1, QByteArray::number(random.bounded(-1, 3000)));
            const Result<Fragment> result = tryImport(damaged);
            if (result.value) {
                const Cluster cluster(result.value->topology);
                QCOMPARE(cluster.racks.groupOfNode.size(), cluster.topology.nodes.size());
            } else {
                QVERIFY(hasError(result.findings));
                ++refused;
            }
        }
        QVERIFY(refused > 50);
    }
};

const bool projectRegistered = registerTest<ProjectTest>();

} // namespace rackwright::test

#include "project_test.moc"
