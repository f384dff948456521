#include "core/fabric/wiring.h"
#include "core/slurm/derive.h"
#include "tests/support/support.h"

#include <QRandomGenerator>

namespace rackwright::test {

class HierarchyTest : public QObject {
    Q_OBJECT

    static QStringList treeOf(const Topology& topology)
    {
        QStringList lines;
        const Cluster cluster(imported(dumpOf(topology)).topology);
        for (const SlurmEntry& entry : deriveTree(cluster.topology, cluster.hierarchy).entries) {
            lines.push_back(entry.name + u' ' + (entry.nodeNames() + entry.childNames()).join(u','));
        }
        return lines;
    }

private Q_SLOTS:
    void joinsTheRailsOfARack()
    {
        const QStringList racks{u"gb-r1-n[01-18]"_s, u"gb-r2-n[01-18]"_s, u"gb-r3-n[01-18]"_s, u"gb-r4-n[01-18]"_s};
        for (const QString& name : {u"healthy"_s, u"faulty"_s}) {
            const ClusterPtr cluster = clusterOf(imported(contentsOf(dataPath(u"field/%1.ibnetdiscover"_s.arg(name)))));
            QCOMPARE(leavesOf(*cluster), racks);
            QCOMPARE(cluster->hierarchy.tiersOf(NodeId(0)), (QStringList{u"leaf-r1"_s, u"spine"_s}));
        }
    }

    void oneDeadOrStrayCableChangesNothing()
    {
        const Topology healthy = generated(16).topology;
        const QStringList expected = treeOf(healthy);
        QCOMPARE(expected.size(), 16 + 2 + 1);
        QRandomGenerator random(5);
        for (int round = 0; round < 24; ++round) {
            Topology faulty = healthy;
            const auto cable = faulty.cables.begin() + random.bounded(countOf(faulty.cables));
            if (round % 2 == 0) {
                faulty.cables.erase(cable);
            } else {
                cable->from = Port(SwitchId(random.bounded(16 * 4)), 64); // a spare port of any leaf
            }
            QCOMPARE(treeOf(faulty), expected);
        }
    }

    void storageDoesNotJoinComputeLeaves()
    {
        QCOMPARE(
            leavesOf(*clusterOf(imported(contentsOf(dataPath(u"field/compute-and-storage.ibnetdiscover"_s))))).size(),
            2);
    }

    void marksGuessedRacksAndDomains()
    {
        const Cluster cluster(fatTree(1));
        QCOMPARE(cluster.racks.groups.size(), 8);
        QCOMPARE(cluster.racks.inferredNodeCount(), 256);
        QCOMPARE(cluster.domains.groups[NodeGroupId(0)].basis, Basis::SharedLeaf);
        QCOMPARE(cluster.scheduling.plugin, Plugin::Tree);
    }

    void tracesRoutesAndRails()
    {
        const Cluster cluster(generated(16).topology);
        const auto meeting = [&](const QString& hosts) {
            return cluster.hierarchy.groups[routeAmong(cluster.hierarchy, nodesNamed(cluster.topology, hosts)).top]
                .name;
        };
        QCOMPARE(meeting(u"gb-r01-n[01-02]"_s), u"leaf01"_s);
        QCOMPARE(meeting(u"gb-r[01-02]-n01"_s), u"spine01"_s);
        QCOMPARE(meeting(u"gb-r[01,09]-n01"_s), u"core"_s);

        const Rails rails = findRails(cluster.topology, cluster.hierarchy);
        QCOMPARE(rails.names, expanded(u"mlx5_[0-3]"_s));
        const std::vector<Plug> plugs = plugsOf(cluster.topology, NodeId(0));
        QCOMPARE(plugs.size(), 4U);
        QCOMPARE(rails.carried[plugs[2].far.switchId()], 0b0100U);
        QCOMPARE(rails.carried[SwitchId(cluster.topology.switches.size() - 1)], 0b1111U);
    }
};

const bool hierarchyRegistered = registerTest<HierarchyTest>();

} // namespace rackwright::test

#include "hierarchy_test.moc"
