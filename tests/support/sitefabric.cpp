#include "tests/support/sitefabric.h"

#include "core/base/tr.h"
#include "core/sizing/generator.h"

#include <algorithm>

namespace rackwright::test {
namespace {

using SwitchList = std::vector<SwitchId>;

class SiteBuilder {
public:
    SiteBuilder(const SiteShape& shape, QRandomGenerator& random)
        : m_shape(shape)
        , m_random(random)
    {
        m_topology.sources.add({u"made up"_s, &generatedKind, {}});
    }

    Topology run()
    {
        for (int pod = 0; pod < (m_shape.top == FabricTop::Spines ? 1 : m_shape.pods); ++pod) {
            m_spines.push_back(m_shape.top == FabricTop::Directors ? addDirector(pod) : addSpines(pod));
        }
        for (int pod = 0; pod < countOf(m_spines); ++pod) {
            for (int unit = 0; unit < m_shape.units; ++unit) {
                addUnit(pod, unit);
            }
        }
        addServiceHosts();
        addEdges();
        for (Switch& each : m_topology.switches) {
            each.ports += 2;
        }
        return std::move(m_topology);
    }

private:
    static constexpr LinkRate fullRate{4, LinkSpeed::Hdr};

    SwitchId addSwitch(const QString& name, const QString& description = {})
    {
        return m_topology.switches.add(
            {0x1000U + 64U * static_cast<quint64>(m_topology.switches.size()), name, description});
    }

    Port nextPort(SwitchId id) { return {id, ++m_topology.switches[id].ports}; }

    void link(SwitchId lower, const SwitchList& uppers, int parallel = 1)
    {
        for (int index = 0; index < countOf(uppers) * parallel; ++index) {
            m_topology.cables.push_back({nextPort(lower), nextPort(uppers[index / parallel]), fullRate});
        }
    }

    void addHost(const QString& stem, const SwitchList& leaves, LinkRate rate = fullRate)
    {
        const NodeId node = m_topology.nodes.add({stem + QString::number(1000 + m_topology.nodes.size())});
        for (int rail = 0; rail < countOf(leaves); ++rail) {
            const AdapterId adapter = m_topology.adapters.add(
                {0x100'0000U + 64U * static_cast<quint64>(m_topology.adapters.size()), u"mlx5_%1"_s.arg(rail), node});
            m_topology.cables.push_back({nextPort(leaves[rail]), Port(adapter, 1), rate});
        }
    }

    SwitchId addEdge(const QString& name, const QString& stem, int hosts, LinkRate rate = fullRate)
    {
        const SwitchId id = addSwitch(name);
        for (int host = 0; host < hosts; ++host) {
            addHost(stem, {id}, rate);
        }
        return id;
    }

    /// Spine n of each pod is cabled to the cores of plane n % 2.
    SwitchList addSpines(int pod)
    {
        for (int core = countOf(m_cores); m_shape.top == FabricTop::Cores && core < 4; ++core) {
            m_cores.push_back(addSwitch(u"core%1"_s.arg(core)));
        }
        SwitchList spines;
        for (int spine = 0; spine < m_shape.spines; ++spine) {
            spines.push_back(addSwitch(u"spine%1-%2"_s.arg(pod).arg(spine)));
            if (!m_cores.empty()) {
                link(spines.back(), {m_cores[spine % 2], m_cores[spine % 2 + 2]}, 2);
            }
        }
        return spines;
    }

    SwitchList addDirector(int number)
    {
        const auto addChip = [&](QChar kind, int card) {
            const QString place = kind + QString::number(card + 1).rightJustified(2, u'0');
            return addSwitch(u"dir%1-%2"_s.arg(number).arg(place),
                             m_shape.namesCards ? u"MF0;dir%1:CS8500/%2/U1"_s.arg(number).arg(place) : QString());
        };
        const SwitchList inner{addChip(u'S', 0), addChip(u'S', 1), addChip(u'S', 2)};
        SwitchList cards;
        for (int card = 0; card < m_shape.spines; ++card) {
            cards.push_back(addChip(u'L', card));
            link(cards.back(), inner, 2 * m_shape.pods);
        }
        return cards;
    }

    /// On a director, the cables go to whichever line cards had room.
    SwitchList uppersOf(int pod, int share = 1)
    {
        if (m_shape.top != FabricTop::Directors) {
            return {m_spines[pod].begin(), m_spines[pod].begin() + m_shape.spines / share};
        }
        SwitchList cards;
        for (const SwitchList& director : m_spines) {
            for (int cable = 0; cable < 4 / share; ++cable) {
                cards.push_back(director[m_random.bounded(countOf(director))]);
            }
        }
        return cards;
    }

    void addUnit(int pod, int unit)
    {
        SwitchList leaves;
        for (int rail = 0; rail < m_shape.rails; ++rail) {
            leaves.push_back(addSwitch(u"leaf%1-%2-r%3"_s.arg(pod).arg(unit).arg(rail)));
        }
        for (int host = 0; host < m_shape.hosts; ++host) {
            addHost(u"gpu"_s, leaves);
        }
        for (const SwitchId leaf : leaves) {
            link(leaf, uppersOf(pod), m_shape.parallel);
        }
        m_lastLeaf = leaves.back();
    }

    void addServiceHosts()
    {
        const QStringList stems{u"login"_s, u"ufm"_s, u"head"_s};
        for (int host = 0; host < 2 * m_shape.hostsOnSpines; ++host) {
            addHost(stems[host / 2 % 3], {m_spines.back()[host % 2]});
        }
        for (int host = 0; host < 2 * m_shape.hostsOnCores && !m_cores.empty(); ++host) {
            addHost(stems[host / 2 % 3], {m_cores[host % 2]});
        }
        if (m_shape.hasServiceRack) {
            const SwitchList pair{addSwitch(u"svc-a"_s), addSwitch(u"svc-b"_s)};
            for (int host = 0; host < 3; ++host) {
                addHost(u"gw"_s, pair);
                addHost(u"mds"_s, {pair[host % 2]});
            }
            addHost(u"backup"_s, {pair[1], pair[0]});
            addHost(u"sm"_s, {pair[0]});
            addHost(u"sm"_s, {pair[1]});
            link(pair[0], uppersOf(0), m_shape.parallel);
            link(pair[1], uppersOf(0), m_shape.parallel);
        }
    }

    void addEdges()
    {
        for (int index = 0; index < m_shape.storageLeaves; ++index) {
            link(addEdge(u"store%1"_s.arg(index), u"oss"_s, m_shape.hosts, {4, LinkSpeed::Edr}), uppersOf(0, 2),
                 m_shape.parallel);
        }
        for (int index = 0; index < m_shape.emptyLeaves; ++index) {
            link(addSwitch(u"aux%1"_s.arg(index)), uppersOf(0, 1 + index));
        }
        if (m_shape.hasChainedEdge) {
            link(addEdge(u"chain"_s, u"viz"_s, 5), {m_lastLeaf}, 2);
        }
        if (m_shape.hasEdgeOnTop && m_shape.top != FabricTop::Directors) {
            SwitchList uppers = m_cores;
            for (int index = 0; m_cores.empty() && index < 2; ++index) {
                uppers.push_back(addSwitch(u"side-up%1"_s.arg(index)));
                link(uppers.back(), uppersOf(0, 2));
            }
            link(addEdge(u"side0"_s, u"nfs"_s, 4), uppers);
        }
    }

    const SiteShape& m_shape;
    QRandomGenerator& m_random;
    Topology m_topology;
    std::vector<SwitchList> m_spines; // or line cards
    SwitchList m_cores;
    SwitchId m_lastLeaf;
};

} // namespace

SiteShape SiteShape::random(QRandomGenerator& random)
{
    const auto sometimes = [&random](int most) { return random.bounded(3) == 0 ? random.bounded(1, most + 1) : 0; };
    return {.top = static_cast<FabricTop>(random.bounded(3)),
            .pods = random.bounded(2, 4),
            .units = random.bounded(6, 10),
            .rails = 1 << random.bounded(2),
            .hosts = 2 * random.bounded(4, 7),
            .spines = 2 * random.bounded(3, 5),
            .parallel = random.bounded(1, 3),
            .namesCards = random.bounded(3) > 0,
            .hostsOnSpines = sometimes(6),
            .hostsOnCores = sometimes(4),
            .storageLeaves = sometimes(2),
            .emptyLeaves = sometimes(2),
            .hasChainedEdge = sometimes(1) > 0,
            .hasEdgeOnTop = sometimes(1) > 0,
            .hasServiceRack = sometimes(1) > 0};
}

QString SiteShape::toString() const
{
    QStringList values;
    for (const int value : std::initializer_list<int>{
             static_cast<int>(top), pods, units, rails, hosts, spines, parallel, static_cast<int>(namesCards),
             hostsOnSpines, hostsOnCores, storageLeaves, emptyLeaves, static_cast<int>(hasChainedEdge),
             static_cast<int>(hasEdgeOnTop), static_cast<int>(hasServiceRack)}) {
        values.push_back(QString::number(value));
    }
    return values.join(u',');
}

Topology siteFabric(const SiteShape& shape, QRandomGenerator& random)
{
    return SiteBuilder(shape, random).run();
}

QStringList wearUplinks(Topology& topology, double share, QRandomGenerator& random)
{
    QStringList worn;
    for (const SwitchId id : topology.switches.ids()) {
        if (!topology.switches[id].name.startsWith(u"leaf") || random.generateDouble() >= share) {
            continue;
        }
        worn.push_back(topology.switches[id].name);
        const auto isUplink = [id](const Cable& cable) { return cable.from.switchId() == id && cable.to.switchId(); };
        const auto uplinks = static_cast<int>(std::ranges::count_if(topology.cables, isUplink));
        const int lost = std::min((uplinks - 1) / 2, std::max(1, random.bounded(5) - 1));
        for (int left = uplinks; left > uplinks - lost; --left) {
            topology.cables.erase(std::ranges::find_if(topology.cables, isUplink) + random.bounded(left));
        }
    }
    return worn;
}

} // namespace rackwright::test
