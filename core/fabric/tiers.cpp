#include "core/fabric/tiers.h"

#include "core/fabric/leaves.h"

#include <algorithm>
#include <set>

namespace rackwright {
namespace {

constexpr int unreached = -1;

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

/// A switch's tier is its distance from the main leaves, unless the way to it has already turned downwards.
class TierFinder {
public:
    explicit TierFinder(const SwitchGraph& graph)
        : m_graph(graph)
        , m_leaves(findMainLeaves(graph))
        , m_distances(distancesFrom(graph, m_leaves))
        , m_pods(0)
    {
        addFarLeaves();
        m_tiers = m_distances;
    }

    Table<SwitchId, int> run()
    {
        std::vector<std::vector<SwitchId>> rings(3);
        for (const SwitchId id : m_graph.nameOrder) {
            rings.resize(std::max(rings.size(), static_cast<std::size_t>(m_distances[id]) + 1));
            rings[m_distances[id]].push_back(id);
        }
        for (const SwitchId id : rings[1]) {
            m_tiers[id] = hangsOnLeaves(id) ? 0 : 1;
        }
        surveyPods(rings[1], rings[2]);
        for (const std::vector<SwitchId>& ring : std::span(rings).subspan(2)) {
            for (const SwitchId id : ring) {
                m_tiers[id] = tierOf(id);
            }
        }
        return std::move(m_tiers);
    }

private:
    struct Pod {
        int spines = 0;
        int topped = 0;        // spines with a switch beyond them
        bool isJoined = false; // to another, by such a switch
    };

    [[nodiscard]] const SwitchLinks& linksOf(SwitchId id) const { return m_graph.links[id]; }

    /// Those with few hosts, in a pod or a subnet that has no others. A subnet without hosts is all leaves.
    void addFarLeaves()
    {
        const std::size_t before = m_leaves.size();
        std::vector<char> hasHosts(m_graph.subnetCount);
        for (const SwitchId id : m_graph.nameOrder) {
            if (const int distance = m_distances[id]; linksOf(id).hostCables > 0) {
                hasHosts[linksOf(id).subnet] = 1;
                if (distance == unreached || (distance > 2 && distance % 2 == 0)) {
                    m_leaves.push_back(id);
                }
            }
        }
        std::ranges::copy_if(m_graph.nameOrder, std::back_inserter(m_leaves),
                             [&](SwitchId id) { return hasHosts[linksOf(id).subnet] == 0; });
        if (m_leaves.size() > before) {
            m_distances = distancesFrom(m_graph, m_leaves);
        }
    }

    /// Its neighbours at that distance that are on the way up.
    [[nodiscard]] std::vector<SwitchId> neighboursAt(SwitchId id, int distance) const
    {
        std::vector<SwitchId> found;
        for (const Reach& neighbour : linksOf(id).switches) {
            if (const SwitchId each(neighbour.item); m_distances[each] == distance && m_tiers[each] == distance) {
                found.push_back(each);
            }
        }
        return found;
    }

    /// An edge switch that is cabled to leaves, as a spine is, but is far smaller than their spines.
    [[nodiscard]] bool hangsOnLeaves(SwitchId id) const
    {
        const SwitchLinks& links = linksOf(id);
        const bool isDeadEnd = links.switches.size() == 1;
        if (links.director || (!isDeadEnd && !links.hasShareOfHosts())) {
            return false;
        }
        const auto isRealSpine = [&](const Reach& other) {
            const SwitchLinks& spine = linksOf(SwitchId(other.item));
            return isDeadEnd ? spine.switches.size() > 1 : spine.switchCables > 2 * links.switchCables;
        };
        return (isDeadEnd && links.hostCables > 0) || std::ranges::any_of(neighboursAt(id, 0), [&](SwitchId leaf) {
                   return linksOf(leaf).director || std::ranges::any_of(linksOf(leaf).switches, isRealSpine);
               });
    }

    [[nodiscard]] bool joinsPods(const std::vector<SwitchId>& spines)
    {
        return std::ranges::any_of(
            spines, [&](SwitchId id) { return m_pods.find(id.index) != m_pods.find(spines.front().index); });
    }

    void surveyPods(const std::vector<SwitchId>& spines, const std::vector<SwitchId>& beyond)
    {
        if (beyond.empty()) {
            return;
        }
        m_pods = podsOf(m_graph, m_leaves);
        m_podFacts.resize(m_graph.links.size());
        m_largestAbove = Table<SwitchId, SwitchId>(m_graph.links.size());
        for (const SwitchId id : beyond) {
            const std::vector<SwitchId> below = neighboursAt(id, 1);
            const bool joins = joinsPods(below);
            for (const SwitchId spine : below) {
                SwitchId& largest = m_largestAbove[spine];
                largest = !largest || linksOf(id).switchCables > linksOf(largest).switchCables ? id : largest;
                m_podFacts[m_pods.find(spine.index)].isJoined |= joins;
            }
        }
        for (const SwitchId id : spines) {
            Pod& pod = m_podFacts[m_pods.find(id.index)];
            pod.spines += m_tiers[id];
            pod.topped += m_largestAbove[id] ? 1 : 0;
        }
        for (const SwitchId id : m_leaves) {
            m_mostUplinks = std::max(m_mostUplinks, linksOf(id).switchCables);
        }
    }

    /// Whether it only repeats the uplinks of the switches two tiers down, give or take a few dead cables.
    [[nodiscard]] bool repeatsLowerSwitches(int distance, const std::vector<SwitchId>& below) const
    {
        const std::vector<SwitchId> lowers = neighboursAt(below.front(), distance - 2);
        std::set<SwitchId> repeated;
        std::size_t alike = 0;
        std::vector<SwitchId> shared;
        for (const SwitchId lower : lowers) {
            const std::vector<SwitchId> uplinks = neighboursAt(lower, distance - 1);
            shared.clear();
            std::ranges::set_intersection(uplinks, below, std::back_inserter(shared));
            if (below.size() * 2 >= uplinks.size() && shared.size() * 4 >= below.size() * 3) {
                repeated.insert(shared.begin(), shared.end());
                ++alike;
            }
        }
        // One storage leaf with cables to every pod does not make the cores needless.
        return repeated.size() == below.size() && (distance > 2 || alike * 2 >= lowers.size());
    }

    /// It has no more cables than a leaf, and each of its spines has a core with twice as many.
    [[nodiscard]] bool isDwarfed(SwitchId id, const std::vector<SwitchId>& spines) const
    {
        const int cables = linksOf(id).switchCables;
        return cables <= m_mostUplinks && std::ranges::all_of(spines, [&](SwitchId spine) {
                   const SwitchLinks& core = linksOf(m_largestAbove[spine]);
                   return core.switchCables >= std::max(2 * cables, cables + 4)
                          && !std::ranges::equal(core.switches, linksOf(id).switches, {}, &Reach::item, &Reach::item);
               });
    }

    /// A switch on the spines that is cabled unlike any leaf may still be one.
    [[nodiscard]] bool isEdgeSwitch(SwitchId id, const std::vector<SwitchId>& spines)
    {
        const Pod& pod = m_podFacts[m_pods.find(spines.front().index)];
        const bool isOnLineCards =
            std::ranges::all_of(spines, [this](SwitchId each) { return linksOf(each).isLineCard; });
        return (!joinsPods(spines) && (isOnLineCards || pod.isJoined || pod.topped * 4 < pod.spines * 3))
               || isDwarfed(id, spines);
    }

    [[nodiscard]] int tierOf(SwitchId id)
    {
        const SwitchLinks& links = linksOf(id);
        const int distance = m_distances[id];
        if (distance > 2 && links.hostCables > 0) {
            return 0;
        }
        const std::vector<SwitchId> below = neighboursAt(id, distance - 1);
        if (below.empty()) {
            int lowest = distance;
            for (const Reach& neighbour : links.switches) {
                if (const SwitchId each(neighbour.item); m_distances[each] == distance - 1) {
                    lowest = std::min(lowest, m_tiers[each]);
                }
            }
            return std::max(0, lowest - 1);
        }
        if (links.director && !links.isLineCard) {
            return distance;
        }
        // One that connects nothing new is an empty leaf, or the spine of an empty pod.
        const bool isIdle = below.size() == 1 || (links.isLineCard && linksOf(below.front()).director == links.director)
                            || repeatsLowerSwitches(distance, below) || (distance == 2 && isEdgeSwitch(id, below));
        return isIdle ? distance - 2 : distance;
    }

    const SwitchGraph& m_graph;
    std::vector<SwitchId> m_leaves;
    Table<SwitchId, int> m_distances;
    Table<SwitchId, int> m_tiers;
    DisjointSets m_pods;
    std::vector<Pod> m_podFacts;
    Table<SwitchId, SwitchId> m_largestAbove; // of a spine
    int m_mostUplinks = 0;                    // of a leaf
};

} // namespace

Table<SwitchId, int> findTiers(const SwitchGraph& graph)
{
    return TierFinder(graph).run();
}

} // namespace rackwright
