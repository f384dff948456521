#include "core/compare/history.h"
#include "core/faults/checks.h"
#include "core/faults/faults.h"
#include "importers/infiniband/kinds.h"
#include "tests/support/support.h"

#include <QRandomGenerator>

#include <algorithm>
#include <set>

namespace rackwright::test {
namespace {

struct FabricShape {
    int units = 0;
    int hosts = 0; // of a unit
    int adapters = 0;
    int leaves = 0; // of a unit: one for each adapter makes rails
    int spines = 0;
    int parallel = 1;
};

Topology twoTiers(const FabricShape& shape)
{
    const LinkRate rate{4, LinkSpeed::Ndr};
    Topology topology;
    topology.sources.add({u"made up"_s, &generatedKind, {}});
    const auto addSwitch = [&topology](const QString& name) {
        return topology.switches.add({0x1000U + 64U * static_cast<quint64>(topology.switches.size()), name});
    };
    const auto nextPort = [&topology](SwitchId id) { return Port(id, ++topology.switches[id].ports); };
    for (int spine = 0; spine < shape.spines; ++spine) {
        addSwitch(u"spine%1"_s.arg(spine));
    }
    for (int unit = 0; unit < shape.units; ++unit) {
        const int firstLeaf = topology.switches.size();
        for (int leaf = 0; leaf < shape.leaves; ++leaf) {
            addSwitch(u"leaf%1-%2"_s.arg(unit).arg(leaf));
        }
        for (int host = 0; host < shape.hosts; ++host) {
            const NodeId node = topology.nodes.add({u"gpu%1"_s.arg(100 + topology.nodes.size())});
            for (int rail = 0; rail < shape.adapters; ++rail) {
                const AdapterId adapter = topology.adapters.add(
                    {0x100'0000U + 64U * static_cast<quint64>(topology.adapters.size()), u"mlx5_%1"_s.arg(rail), node});
                topology.cables.push_back(
                    {nextPort(SwitchId(firstLeaf + rail % shape.leaves)), Port(adapter, 1), rate});
            }
        }
        for (int uplink = 0; uplink < shape.leaves * shape.spines * shape.parallel; ++uplink) {
            topology.cables.push_back({nextPort(SwitchId(firstLeaf + uplink % shape.leaves)),
                                       nextPort(SwitchId(uplink / shape.leaves % shape.spines)), rate});
        }
    }
    return topology;
}

/// Through a dump, so that nothing but the cables tells.
Findings warningsOf(const Topology& topology)
{
    const ClusterPtr cluster = clusterOf(imported(dumpOf(topology)));
    Findings findings = checkTopology(cluster->topology, cluster->hierarchy);
    std::erase_if(findings, [](const Finding& finding) { return finding.severity == Severity::Note; });
    return findings;
}

struct Planted {
    QString code; // empty if this fabric has no room for the fault
    QString culprit;
    QString home; // the switch that the repair must name
};

/// Spoils a healthy fabric near one host cable.
class Vandal {
public:
    Vandal(Topology healthy, unsigned seed)
        : m_topology(std::move(healthy))
        , m_random(seed)
        , m_cable(pick([this](const Cable& cable) { return hostOf(cable); }))
        , m_host(hostOf(*m_cable))
        , m_leaf(m_cable->from.switchId())
    {
        for (const Cable& cable : m_topology.cables) {
            if (hostOf(cable) == m_host) {
                m_ownLeaves.insert(cable.from.switchId());
            }
        }
    }

    [[nodiscard]] const Topology& topology() const { return m_topology; }

    Planted spoilHostCable(const QString& fault)
    {
        Planted planted{fault, m_topology.nodes[m_host].name, m_topology.switches[m_leaf].name};
        Cable* const sibling =
            pick([this](const Cable& cable) { return hostOf(cable) == m_host && cable.from.switchId() != m_leaf; });
        if (fault == u"wrong-rail") {
            if (sibling == nullptr) {
                return {};
            }
            m_cable->from = sparePort(sibling->from.switchId());
        } else if (fault == u"swapped-cables") {
            std::swap(m_cable->from, (sibling != nullptr ? sibling : likeCableElsewhere())->from);
        } else if (fault == u"wrong-leaf") {
            m_cable->from = sparePort(likeCableElsewhere()->from.switchId());
        } else if (fault == u"missing-host-link") {
            m_topology.cables.erase(m_topology.cables.begin() + (m_cable - m_topology.cables.data()));
        } else if (fault == u"slow-link") {
            m_cable->rate.speed = LinkSpeed::Edr;
        } else if (fault == u"narrow-link") {
            m_cable->rate.lanes = 1;
        } else {
            Adapter& adapter = m_topology.adapters[m_cable->to.adapterId()];
            adapter = {adapter.guid, u"HCA-1"_s, m_topology.nodes.add({u"localhost"_s})};
            return {fault, guidText(adapter.guid)};
        }
        return planted;
    }

    Planted spoilLeaf(const QString& fault)
    {
        Cable* const uplink = pick([this](const Cable& cable) { return isUplinkOf(cable, m_leaf); });
        const SwitchId spine = (uplink->from.switchId() == m_leaf ? uplink->to : uplink->from).switchId();
        Planted planted{fault, m_topology.switches[m_leaf].name};
        if (fault == u"missing-uplink") {
            m_topology.cables.erase(m_topology.cables.begin() + (uplink - m_topology.cables.data()));
            planted.home = m_topology.switches[spine].name;
        } else if (fault == u"slow-link") {
            uplink->rate.speed = LinkSpeed::Edr;
        } else if (fault == u"leaf-to-leaf" || fault == u"self-link") {
            const SwitchId other = fault == u"self-link" ? m_leaf : likeCableElsewhere()->from.switchId();
            m_topology.cables.push_back({sparePort(m_leaf), sparePort(other), uplink->rate});
        } else if (fault == u"uneven-oversubscription") {
            int seen = 0;
            std::erase_if(m_topology.cables,
                          [&](const Cable& cable) { return isUplinkOf(cable, m_leaf) && ++seen % 2 == 0; });
        } else {
            std::erase_if(m_topology.cables, [this](const Cable& cable) {
                return std::ranges::any_of(m_ownLeaves, [&cable](SwitchId leaf) { return isUplinkOf(cable, leaf); });
            });
            planted.culprit = m_topology.nodes[m_host].name;
        }
        return planted;
    }

private:
    [[nodiscard]] static bool isUplinkOf(const Cable& cable, SwitchId leaf)
    {
        return cable.to.switchId() && (cable.from.switchId() == leaf || cable.to.switchId() == leaf);
    }
    [[nodiscard]] NodeId hostOf(const Cable& cable) const
    {
        return cable.to.adapterId() ? m_topology.adapters[cable.to.adapterId()].node : NodeId();
    }
    Port sparePort(SwitchId id) { return {id, ++m_topology.switches[id].ports}; }

    template <typename Fits>
    Cable* pick(Fits fits)
    {
        std::vector<Cable*> fitting;
        for (Cable& cable : m_topology.cables) {
            if (fits(cable)) {
                fitting.push_back(&cable);
            }
        }
        return fitting.empty() ? nullptr : fitting[m_random.bounded(countOf(fitting))];
    }

    Cable* likeCableElsewhere()
    {
        return pick([this](const Cable& cable) {
            return hostOf(cable) && !m_ownLeaves.contains(cable.from.switchId())
                   && m_topology.adapters[cable.to.adapterId()].label
                          == m_topology.adapters[m_cable->to.adapterId()].label;
        });
    }

    Topology m_topology;
    QRandomGenerator m_random;
    Cable* m_cable;
    NodeId m_host;
    SwitchId m_leaf;
    std::set<SwitchId> m_ownLeaves;
};

Findings placeFaultsOf(Fragment fragment)
{
    const ClusterPtr cluster = clusterOf(std::move(fragment));
    return faults::findPlaceFaults(cluster->topology, cluster->hierarchy);
}

} // namespace

class FaultsTest : public QObject {
    Q_OBJECT

    QMap<QString, Topology> m_shapes{{u"four rails"_s, twoTiers({4, 16, 4, 4, 8, 2})},
                                     {u"eight rails"_s, twoTiers({3, 8, 8, 8, 4, 2})},
                                     {u"two rails, oversubscribed"_s, twoTiers({5, 20, 4, 2, 6, 1})},
                                     {u"one leaf a rack"_s, twoTiers({6, 8, 4, 1, 4, 2})},
                                     {u"three tiers"_s, fatTree(2)}};

    static void verifyFound(const Planted& planted, const Topology& topology, const QString& context)
    {
        const Findings findings = warningsOf(topology);
        const QByteArray told = (context + u' ' + planted.culprit + u": "_s + textOf(findings)).toUtf8();
        QVERIFY2(codesOf(findings) == QStringList{planted.code}, told.constData());
        QVERIFY2(findings.front().subjects.contains(planted.culprit), told.constData());
        QVERIFY2(planted.home.isEmpty()
                     || std::ranges::any_of(
                         findings.front().repairs,
                         [&planted](const Repair& repair) { return repair.right.device == planted.home; }),
                 told.constData());
    }

private Q_SLOTS:
    void healthyFabricsRaiseNothing()
    {
        for (const Topology& topology : std::as_const(m_shapes)) {
            QCOMPARE(textOf(warningsOf(topology)), QString());
        }
        QRandomGenerator random(7);
        for (int round = 0; round < 60; ++round) {
            const int adapters = 1 << random.bounded(4);
            const FabricShape shape{
                random.bounded(1, 7), random.bounded(1, 19), adapters, std::max(1, adapters >> random.bounded(4)),
                random.bounded(1, 7), random.bounded(1, 4)};
            QCOMPARE(textOf(warningsOf(twoTiers(shape))), QString());
        }
        for (const int racks : {1, 3, 9, 20}) {
            const ClusterPtr cluster = clusterOf(generated(racks));
            QCOMPARE(textOf(checkTopology(cluster->topology, cluster->hierarchy)), QString());
        }
    }

    void splitPortsAndStorageFabricsRaiseNothing()
    {
        for (const QString& name : {u"split-ports-sharp"_s, u"compute-and-storage"_s, u"chassis-grouped"_s}) {
            const ClusterPtr cluster = clusterOf(imported(contentsOf(dataPath(u"field/%1.ibnetdiscover"_s.arg(name)))));
            QCOMPARE(textOf(faults::findCablingFaults(cluster->topology, cluster->hierarchy)), QString());
        }
    }

    void eachPlantedFaultGivesOneFinding_data()
    {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<bool>("isAtHost");
        for (const char* fault : {"wrong-rail", "swapped-cables", "wrong-leaf", "missing-host-link", "slow-link",
                                  "narrow-link", "unnamed-adapters"}) {
            QTest::addRow("host: %s", fault) << QString::fromLatin1(fault) << true;
        }
        for (const char* fault :
             {"missing-uplink", "slow-link", "leaf-to-leaf", "self-link", "uneven-oversubscription", "islands"}) {
            QTest::addRow("leaf: %s", fault) << QString::fromLatin1(fault) << false;
        }
    }

    void eachPlantedFaultGivesOneFinding()
    {
        QFETCH(const QString, fault);
        QFETCH(const bool, isAtHost);
        for (const auto& [shape, healthy] : m_shapes.asKeyValueRange()) {
            for (unsigned seed = 1; seed <= 8 && !QTest::currentTestFailed(); ++seed) {
                Vandal vandal(healthy, seed);
                if (const Planted planted = isAtHost ? vandal.spoilHostCable(fault) : vandal.spoilLeaf(fault);
                    !planted.code.isEmpty()) {
                    verifyFound(planted, vandal.topology(), u"%1, seed %2"_s.arg(shape).arg(seed));
                }
            }
        }
    }

    void manyLeavesThatLackAnUplinkAreOneFinding()
    {
        Topology topology = fatTree(1);
        std::erase_if(topology.cables, [](const Cable& cable) { // leaf n loses its cable to spine n
            return cable.to.switchId() && cable.from.switchId().index - cable.to.switchId().index == 32
                   && cable.from.switchId().index >= 64 && cable.from.switchId().index < 71;
        });
        const Findings findings = warningsOf(topology);
        QCOMPARE(codesOf(findings), QStringList{u"missing-uplink"_s});
        QCOMPARE(findings.front().subjects.size(), 7);
        QCOMPARE(findings.front().repairs.size(), 7U);
    }

    void aSwitchThatIsBadAsAWholeIsOneFinding()
    {
        const SwitchId spine(0);
        const SwitchId leaf(8);
        for (const auto& [culprit, isToHosts] :
             {std::pair(spine, false), std::pair(leaf, false), std::pair(leaf, true)}) {
            Topology topology = twoTiers({4, 16, 4, 4, 8, 2});
            for (Cable& cable : topology.cables) {
                if ((cable.from.switchId() == culprit || cable.to.switchId() == culprit)
                    && !cable.to.switchId() == isToHosts) {
                    cable.rate.lanes = 1;
                }
            }
            verifyFound({u"narrow-link"_s, topology.switches[culprit].name}, topology, {});
        }
        Topology topology = twoTiers({4, 16, 4, 4, 8, 2});
        std::erase_if(topology.cables, [](const Cable& cable) {
            return cable.from.switchId() == SwitchId(8) || cable.from.switchId() == SwitchId(9);
        });
        verifyFound({u"missing-leaf"_s, u"gpu100"_s}, topology, {});
    }

    void theFixListNamesPorts()
    {
        Topology topology = twoTiers({4, 16, 4, 4, 8, 2});
        std::swap(topology.cables[8].from, topology.cables[9].from);
        const Findings findings = warningsOf(topology);
        QCOMPARE(findings.size(), 1U);
        QStringList steps;
        for (const Repair& repair : findings.front().repairs) {
            steps.push_back(
                QStringList{repair.fixed.toString(), repair.wrong.toString(), repair.right.toString()}.join(u'>'));
        }
        steps.sort();
        QCOMPARE(steps, (QStringList{u"gpu102 mlx5_0>leaf0-1 port 3>leaf0-0 port 3"_s,
                                     u"gpu102 mlx5_1>leaf0-0 port 3>leaf0-1 port 3"_s}));
        QCOMPARE(fixSheet(topology, findings).rows, 2);
    }

    void aNodeInAnotherRacksDomainIsOneFinding()
    {
        Fragment fragment = generated(4);
        fragment.topology.nodes[NodeId(0)].domain = DomainId(2);
        const Findings findings = placeFaultsOf(std::move(fragment));
        QCOMPARE(codesOf(findings), QStringList{u"domain-split-racks"_s});
        QCOMPARE(findings.front().subjects, QStringList{u"gb-r01-n01"_s});
    }

    void findsDomainsOfAnOddSize()
    {
        const Findings findings = placeFaultsOf(imported(
            "BlockName=a Nodes=a[1-4]\nBlockName=b Nodes=b[1-4]\nBlockName=c Nodes=c[1-4]\nBlockName=d Nodes=d[1-3]\nBlockName=e Nodes=e[1-8]\n"));
        QCOMPARE(codesOf(findings), (QStringList{u"short-domain"_s, u"oversized-domain"_s}));
        QCOMPARE(findings[0].subjects + findings[1].subjects, (QStringList{u"d"_s, u"e"_s}));
    }

    void findsADomainSplitAcrossSpines()
    {
        Fragment fragment = imported(
            "SwitchName=l1 Nodes=n[01-08]\nSwitchName=l2 Nodes=n[09-16]\nSwitchName=s1 Switches=l1\nSwitchName=s2 Switches=l2\nSwitchName=top Switches=s[1-2]\n");
        for (const NodeId node : fragment.topology.nodes.ids()) {
            fragment.topology.nodes[node].domain = node.index % 4 == 0
                                                       ? fragment.topology.domains.add({u"d%1"_s.arg(node.index / 4)})
                                                       : DomainId(node.index / 4);
        }
        QCOMPARE(textOf(placeFaultsOf(fragment)), QString());
        fragment.topology.nodes[NodeId(15)].domain = DomainId(0);
        const Findings findings = placeFaultsOf(fragment);
        QCOMPARE(codesOf(findings), QStringList{u"domain-split-spines"_s});
        QCOMPARE(findings.front().subjects, QStringList{u"n16"_s});
    }

    void onlyALiveSourceGoesStale()
    {
        const QDateTime now = QDateTime::fromSecsSinceEpoch(1'800'000'000);
        Topology topology;
        topology.sources.add({u"/a/dump"_s, &ibnetdiscoverKind, now.addDays(-40)});
        topology.sources.add({u"/a/other"_s, &ibnetdiscoverKind, now.addDays(-2)});
        topology.sources[topology.sources.add({u"fabric"_s, &ibnetdiscoverKind, now.addDays(-2)})].connector =
            u"infiniband"_s;
        const Findings findings = faults::findOldSources(topology, now);
        QCOMPARE(codesOf(findings), (QStringList{u"old-file"_s, u"stale-source"_s}));
        QVERIFY(findings[0].severity == Severity::Note && findings[1].severity == Severity::Warning);
    }

    void anAcceptedFindingStaysAcceptedBesideANewOne()
    {
        Topology topology = twoTiers({4, 16, 4, 4, 8, 2});
        topology.cables[0].rate.lanes = 1;
        const std::vector<Acceptance> accepted{{warningsOf(topology).at(0).key(), u"ticket 12"_s, {}}};
        topology.cables[20].rate.lanes = 1;
        const Findings open = faults::openFindings(warningsOf(topology), accepted);
        QCOMPARE(open.size(), 1U);
        QVERIFY(open.front().subjects.contains(u"gpu105"));
    }
};

const bool faultsRegistered = registerTest<FaultsTest>();

} // namespace rackwright::test

#include "faults_test.moc"
