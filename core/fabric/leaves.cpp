#include "core/fabric/leaves.h"

#include <algorithm>
#include <utility>

namespace rackwright {
namespace {

/// In a fat tree every cable joins an even tier to an odd one, so the switches fall into two sides, 1 and -1.
class Sides {
public:
    explicit Sides(const SwitchGraph& graph)
        : m_graph(graph)
        , m_sides(graph.links.size())
        , m_subnets(graph.subnetCount)
    {
        // A stray cable most often ends on a leaf, so the walk starts at the largest switch without hosts.
        std::vector<SwitchId> starts = graph.nameOrder;
        std::ranges::stable_sort(starts, {}, [&graph](SwitchId id) {
            return std::pair(graph.links[id].hostCables, -graph.links[id].switchCables);
        });
        Table<SwitchId, char> isQueued(graph.links.size());
        for (const SwitchId start : starts) {
            if (isQueued[start] == 0) {
                walkFrom(start, isQueued);
            }
        }
        for (const SwitchId id : graph.nameOrder) {
            const SwitchLinks& links = graph.links[id];
            const int pull = takeSide(id); // again, now that all its neighbours have one
            Tally& tally = m_subnets[links.subnet];
            tally.cableEnds += links.switchCables;
            tally.strayEnds += (links.switchCables - pull) / 2;
            tally.hostCables += links.hostCables;
            tally.hostLead += m_sides[id] * links.hostCables;
        }
    }

    [[nodiscard]] bool isTree(int subnet) const
    {
        return m_subnets[subnet].strayEnds * 8 <= m_subnets[subnet].cableEnds;
    }

    /// Whether one side has at least three hosts for two of the other's.
    [[nodiscard]] bool tellsLeaves(int subnet) const
    {
        return isTree(subnet) && std::abs(m_subnets[subnet].hostLead) * 5 >= m_subnets[subnet].hostCables;
    }

    [[nodiscard]] bool isOnLeafSide(SwitchId id) const
    {
        return m_sides[id] * m_subnets[m_graph.links[id].subnet].hostLead > 0;
    }

private:
    struct Tally {
        int cableEnds = 0;
        int strayEnds = 0; // of cables within one side
        int hostCables = 0;
        int hostLead = 0; // of side 1
    };

    /// The side opposite to most of its cables. Returns by how many cables that wins.
    int takeSide(SwitchId id)
    {
        int vote = 0;
        for (const Reach& neighbour : m_graph.links[id].switches) {
            vote += m_sides[SwitchId(neighbour.item)] * neighbour.cables;
        }
        if (vote != 0 || m_sides[id] == 0) {
            m_sides[id] = vote > 0 ? -1 : 1;
        }
        return std::abs(vote);
    }

    void walkFrom(SwitchId start, Table<SwitchId, char>& isQueued)
    {
        std::vector<SwitchId> queue{start};
        isQueued[start] = 1;
        for (std::size_t at = 0; at < queue.size(); ++at) {
            takeSide(queue[at]);
            for (const Reach& neighbour : m_graph.links[queue[at]].switches) {
                if (const SwitchId next(neighbour.item); std::exchange(isQueued[next], 1) == 0) {
                    queue.push_back(next);
                }
            }
        }
    }

    const SwitchGraph& m_graph;
    Table<SwitchId, int> m_sides;
    std::vector<Tally> m_subnets;
};

/// In a mesh, all switches are leaves, and one with a few hosts less is not quiet.
bool isQuietAmongBusier(const SwitchGraph& graph, SwitchId id, bool isMesh)
{
    const int limit = graph.links[id].hostCables * (isMesh ? 2 : 1);
    int busier = 0;
    int withHosts = 0;
    for (const Reach& neighbour : graph.links[id].switches) {
        const int hostCables = graph.links[SwitchId(neighbour.item)].hostCables;
        busier += static_cast<int>(hostCables > limit);
        withHosts += static_cast<int>(hostCables > 0);
    }
    return busier >= 2 && busier * 2 > withHosts;
}

/// It joins pods that have leaves of their own, and is cabled like the switches without hosts that do so, if any do.
bool isCoreWithHosts(const SwitchGraph& graph, SwitchId id, DisjointSets& pods, const Table<SwitchId, char>& isSpine)
{
    ReachList below;
    std::ranges::copy_if(graph.links[id].switches, std::back_inserter(below),
                         [&](const Reach& each) { return isSpine[SwitchId(each.item)] != 0; });
    if (below.size() * 3 < graph.links[id].switches.size() * 2 || std::ranges::all_of(below, [&](const Reach& each) {
            return pods.find(each.item) == pods.find(below[0].item);
        })) {
        return false;
    }
    bool hasCores = false;
    for (const Reach& peer : graph.links[SwitchId(below.front().item)].switches) {
        if (const SwitchLinks& links = graph.links[SwitchId(peer.item)]; !links.hasShareOfHosts()) {
            ReachList shared;
            std::ranges::set_intersection(below, links.switches, std::back_inserter(shared), {}, &Reach::item,
                                          &Reach::item);
            if (shared.size() * 4 >= std::max(below.size(), links.switches.size()) * 3) {
                return true;
            }
            hasCores = true;
        }
    }
    return !hasCores;
}

/// Cores are on the leaves' side too, but have far fewer hosts for their cables.
void dropCoresWithHosts(const SwitchGraph& graph, std::vector<SwitchId>& leaves)
{
    std::vector<std::pair<qint64, qint64>> totals(graph.subnetCount); // cables to hosts, and to switches
    for (const SwitchId id : leaves) {
        totals[graph.links[id].subnet].first += graph.links[id].hostCables;
        totals[graph.links[id].subnet].second += graph.links[id].switchCables;
    }
    const auto isSparse = [&](SwitchId id) {
        const SwitchLinks& links = graph.links[id];
        return links.hostCables * totals[links.subnet].second * 3 < totals[links.subnet].first * links.switchCables * 2;
    };
    std::vector<SwitchId> full;
    std::ranges::remove_copy_if(leaves, std::back_inserter(full), isSparse);
    if (full.size() == leaves.size()) {
        return;
    }
    DisjointSets pods = podsOf(graph, full);
    Table<SwitchId, char> isSpine(graph.links.size());
    for (const SwitchId id : full) {
        for (const Reach& neighbour : graph.links[id].switches) {
            isSpine[SwitchId(neighbour.item)] = 1;
        }
    }
    std::erase_if(leaves, [&](SwitchId id) { return isSparse(id) && isCoreWithHosts(graph, id, pods, isSpine); });
}

} // namespace

std::vector<SwitchId> findMainLeaves(const SwitchGraph& graph)
{
    const Sides sides(graph);
    std::vector<SwitchId> leaves;
    std::ranges::copy_if(graph.nameOrder, std::back_inserter(leaves), [&](SwitchId id) {
        const int subnet = graph.links[id].subnet;
        return graph.links[id].hasShareOfHosts()
               && (sides.tellsLeaves(subnet) ? sides.isOnLeafSide(id)
                                             : !isQuietAmongBusier(graph, id, !sides.isTree(subnet)));
    });
    dropCoresWithHosts(graph, leaves);
    return leaves;
}

DisjointSets podsOf(const SwitchGraph& graph, std::span<const SwitchId> leaves)
{
    DisjointSets pods(graph.links.size());
    for (const SwitchId id : leaves) {
        for (const Reach& neighbour : graph.links[id].switches) {
            pods.join(id.index, neighbour.item);
        }
    }
    for (const SwitchId id : graph.links.ids()) {
        if (const SwitchId director = graph.links[id].director) {
            pods.join(id.index, director.index);
        }
    }
    return pods;
}

} // namespace rackwright
