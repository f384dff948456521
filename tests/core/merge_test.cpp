#include "core/merge/merge.h"
#include "core/merge/namepattern.h"
#include "tests/support/support.h"

namespace rackwright::test {

class MergeTest : public QObject {
    Q_OBJECT

    static Fragment dump() { return imported(contentsOf(dataPath(u"field/healthy.ibnetdiscover"_s))); }

    static QStringList groupsBy(const Topology& topology, const QString& pattern)
    {
        QStringList groups;
        for (const PatternGroup& group : required(matchNamePattern(topology, pattern).value).groups) {
            groups.push_back(topology.hostList(group.nodes));
        }
        return groups;
    }

private Q_SLOTS:
    void aDumpAndABlockFileGiveFabricAndDomains()
    {
        Fragment merged = dump();
        QCOMPARE(codesOf(mergeInto(
                     merged, imported("BlockName=a Nodes=gb-r1-n[01-18]\nBlockName=b Nodes=gb-r2-n[01-18],extra\n"))),
                 QStringList());
        const Cluster cluster(merged.topology);
        QCOMPARE(cluster.topology.nodes.size(), 73);
        QCOMPARE(cluster.scheduling.plugin, Plugin::Block);
        const NodeId node = cluster.topology.findNode(u"gb-r2-n05");
        QCOMPARE(cluster.topology.domains[cluster.topology.nodes[node].domain].name, u"b"_s);
        QCOMPARE(cluster.topology.nodes[node].origin.source, SourceId(0));
        QCOMPARE(cluster.topology.nodes[node].domainOrigin.source, SourceId(1));
        QCOMPARE(cluster.hierarchy.tiersOf(node).front(), u"leaf-r2"_s);
    }

    void reportsAConflictAndKeepsTheFirst()
    {
        Fragment merged = imported("BlockName=a Nodes=n[1-4]\nBlockName=b Nodes=n[5-8]\n");
        const Findings findings = mergeInto(merged, imported("BlockName=x Nodes=n[1-5]\nBlockName=y Nodes=n[6-8]\n"));
        QCOMPARE(codesOf(findings), QStringList{u"domain-conflict"_s});
        QCOMPARE(findings.front().subjects, QStringList{u"n5"_s});
        QCOMPARE(merged.topology.nodes[merged.topology.findNode(u"n5")].domain, DomainId(1));
    }

    void theSameDumpTwiceAddsNothing()
    {
        Fragment merged = dump();
        QCOMPARE(codesOf(mergeInto(merged, dump())), QStringList());
        QCOMPARE(merged.topology.linkCount(), 576);
        QCOMPARE(merged.topology.switchCount(), 25);
    }

    void aNodeListDropsAndAddsNodesAloud()
    {
        Fragment fragment = imported("SwitchName=s Nodes=n[1-4]\n");
        QCOMPARE(restrictToNodes(fragment, expanded(u"n[2-5]"_s)).at(0).subjects, QStringList{u"n1"_s});
        QCOMPARE(fragment.topology.hostList(NodeSet::all(4).toList()), u"n[2-5]"_s);
    }

    void groupsHostsByName()
    {
        const Topology topology = imported("SwitchName=s Nodes=r[1-2]n[1-2],gpu[01-05]\n").topology;
        const QStringList racks{u"r1n[1-2]"_s, u"r2n[1-2]"_s};
        QCOMPARE(groupsBy(topology, u"{group}n*"_s), racks);
        QCOMPARE(groupsBy(topology, uR"(^(r\d+)n)"_s), racks);
        QCOMPARE(groupsBy(topology, u"gpu{group/3}"_s), (QStringList{u"gpu[01-03]"_s, u"gpu[04-05]"_s}));
        QVERIFY(!matchNamePattern(topology, u"(r"_s).error.isEmpty());
    }

    void aSuggestedPatternTurnsGuessesIntoFacts()
    {
        Topology topology = dump().topology;
        const QString pattern = suggestNamePatterns(topology, 18).value(0);
        applyNamePattern(topology, PatternTarget::Domains, pattern, required(matchNamePattern(topology, pattern).value),
                         {});
        const Cluster cluster(topology);
        QCOMPARE(cluster.domains.groups.size(), 4);
        QCOMPARE(cluster.domains.inferredNodeCount(), 0);
        QCOMPARE(topology.nodes[NodeId(0)].domainOrigin.certainty, Certainty::Edited);
    }
};

const bool mergeRegistered = registerTest<MergeTest>();

} // namespace rackwright::test

#include "merge_test.moc"
