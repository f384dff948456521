#include "core/fabric/tiers.h"

#include <algorithm>

namespace rackwright {
namespace {

constexpr int unreached = -1;

/// A leaf has a fair share of its cables to hosts, and is not the quiet one among busier neighbours.
bool isEvidentLeaf(const SwitchGraph& graph, SwitchId id)
{
    const SwitchLinks& links = graph.links[id];
    if (links.hostCables == 0 || links.hostCables * 4 < links.switchCables) {
        return false;
    }
    int busier = 0;
    int withHosts = 0;
    for (const Reach& neighbour : links.switches) {
        const int hostCables = graph.links[SwitchId(neighbour.item)].hostCables;
        busier += static_cast<int>(hostCables > links.hostCables);
        withHosts += static_cast<int>(hostCables > 0);
    }
    return busier < 2 || busier * 2 <= withHosts;
}

Table<SwitchId, int> distancesFrom(const SwitchGraph& graph, std::vector<SwitchId> queue)
{
    Table<SwitchId, int> distances(graph.links.size(), unreached);
    for (const SwitchId id : queue) {
        distances[id] = 0;
    }
    for (std::size_t at = 0; at < queue.size(); ++at) {
        const SwitchId current = queue[at];
        for (const Reach& neighbour : graph.links[current].switches) {
            if (const SwitchId next(neighbour.item); distances[next] == unreached) {
                distances[next] = distances[current] + 1;
                queue.push_back(next);
            }
        }
    }
    return distances;
}

/// Whether the switch only repeats the uplinks of one that is two tiers down. It then connects nothing new, and
/// belongs beside that one: an empty leaf, or the spine of an empty pod.
bool repeatsLowerSwitch(const SwitchGraph& graph, const Table<SwitchId, int>& tiers, SwitchId id)
{
    const auto neighboursAt = [&](SwitchId of, int tier) {
        std::vector<SwitchId> found;
        for (const Reach& neighbour : graph.links[of].switches) {
            if (tiers[SwitchId(neighbour.item)] == tier) {
                found.emplace_back(neighbour.item);
            }
        }
        return found;
    };
    const std::vector<SwitchId> below = neighboursAt(id, tiers[id] - 1);
    if (below.size() <= 1) {
        return true;
    }
    return std::ranges::any_of(neighboursAt(below.front(), tiers[id] - 2), [&](SwitchId lower) {
        const std::vector<SwitchId> uplinks = neighboursAt(lower, tiers[id] - 1);
        return below.size() * 2 >= uplinks.size() && std::ranges::includes(uplinks, below);
    });
}

} // namespace

Table<SwitchId, int> findTiers(const SwitchGraph& graph)
{
    std::vector<SwitchId> leaves;
    std::ranges::copy_if(graph.nameOrder, std::back_inserter(leaves),
                         [&graph](SwitchId id) { return isEvidentLeaf(graph, id); });

    // Switches with few hosts are leaves too when they lie too far off to be spines or cores.
    Table<SwitchId, int> distances = distancesFrom(graph, leaves);
    std::vector<char> subnetHasLeaf(graph.subnetCount);
    for (const SwitchId id : graph.nameOrder) {
        if (graph.links[id].hostCables > 0 && (distances[id] == unreached || distances[id] > 2)) {
            leaves.push_back(id);
        }
    }
    for (const SwitchId id : leaves) {
        subnetHasLeaf[graph.links[id].subnet] = 1;
    }
    std::ranges::copy_if(graph.nameOrder, std::back_inserter(leaves),
                         [&](SwitchId id) { return subnetHasLeaf[graph.links[id].subnet] == 0; });
    distances = distancesFrom(graph, leaves);

    std::vector<SwitchId> outwards = graph.nameOrder;
    std::ranges::stable_sort(outwards, {}, [&distances](SwitchId id) { return distances[id]; });
    Table<SwitchId, int> tiers = distances;
    for (const SwitchId id : outwards) {
        if (distances[id] < 2) {
            continue;
        }
        bool climbs = false; // some neighbour nearer the hosts is still on the way up
        int lowest = distances[id];
        for (const Reach& reach : graph.links[id].switches) {
            if (const SwitchId neighbour(reach.item); distances[neighbour] == distances[id] - 1) {
                climbs = climbs || tiers[neighbour] == distances[neighbour];
                lowest = std::min(lowest, tiers[neighbour]);
            }
        }
        if (!climbs) {
            tiers[id] = std::max(0, lowest - 1);
        } else if (repeatsLowerSwitch(graph, distances, id)) {
            tiers[id] -= 2;
        }
    }
    return tiers;
}

} // namespace rackwright
