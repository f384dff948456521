#include "core/fabric/overlap.h"

#include "core/base/ids.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace rackwright {
namespace {

struct OverlapCluster {
    int leader = 0; // the switch that reaches most; the others are compared with it alone, so groups cannot creep
    std::vector<int> members;
};

class OverlapGrouper {
public:
    OverlapGrouper(const std::vector<ReachList>& switches, int itemCount)
        : m_switches(switches)
        , m_clustersOfItem(itemCount)
        , m_owner(itemCount, -1)
    {
    }

    OverlapGroups run()
    {
        formClusters();
        absorbSoleSubsets();
        vote();
        absorbOutvoted();

        OverlapGroups groups{0, std::vector<int>(m_switches.size()), {}};
        std::vector<int> numbers;
        for (const OverlapCluster& cluster : m_clusters) {
            numbers.push_back(cluster.members.empty() ? -1 : groups.count++);
            for (const int member : cluster.members) {
                groups.groupOfSwitch[member] = numbers.back();
            }
        }
        for (const int owner : m_owner) {
            groups.groupOfItem.push_back(owner < 0 ? -1 : numbers[owner]);
        }
        return groups;
    }

private:
    [[nodiscard]] int sizeOf(int cluster) const { return countOf(m_switches[m_clusters[cluster].leader]); }

    /// Each cluster whose leader shares items with the switch, with their number.
    [[nodiscard]] ReachList overlapsOf(int candidate) const
    {
        ReachList shared;
        for (const Reach& reach : m_switches[candidate]) {
            for (const int cluster : m_clustersOfItem[reach.item]) {
                shared.push_back({cluster, 1});
            }
        }
        return combineReaches(std::move(shared));
    }

    void formClusters()
    {
        std::vector<int> order(m_switches.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(), [this](int index) { return m_switches[index].size(); });
        for (const int candidate : order) {
            Reach best{-1, 0};
            for (const Reach& overlap : overlapsOf(candidate)) {
                if (overlap.cables * 2 > sizeOf(overlap.item) && overlap.cables >= best.cables) {
                    best = overlap;
                }
            }
            if (best.item >= 0) {
                m_clusters[best.item].members.push_back(candidate);
                continue;
            }
            for (const Reach& reach : m_switches[candidate]) {
                m_clustersOfItem[reach.item].push_back(countOf(m_clusters));
            }
            m_clusters.push_back({candidate, {candidate}});
        }
    }

    void mergeSource(int from, int into)
    {
        std::vector<int>& members = m_clusters[into].members;
        members.insert(members.end(), m_clusters[from].members.begin(), m_clusters[from].members.end());
        m_clusters[from].members.clear();
    }

    /// One half of a cluster is that cluster with cables missing. Two halves are groups that it merely spans.
    void absorbSoleSubsets()
    {
        std::vector<std::vector<int>> halves(m_clusters.size());
        for (int cluster = 0; cluster < countOf(m_clusters); ++cluster) {
            for (const Reach& overlap : overlapsOf(m_clusters[cluster].leader)) {
                if (overlap.cables == sizeOf(cluster) && overlap.cables * 2 == sizeOf(overlap.item)) {
                    halves[overlap.item].push_back(cluster);
                }
            }
        }
        for (int cluster = countOf(m_clusters) - 1; cluster >= 0; --cluster) {
            if (halves[cluster].size() == 1) {
                mergeSource(halves[cluster].front(), cluster);
            }
        }
    }

    void vote()
    {
        // More cables win, then the cluster in which fewer switches lack the item, then the earlier and larger one.
        using Score = std::tuple<int, int>;
        std::vector<Score> best(m_owner.size());
        std::vector<int> cables(m_owner.size());
        std::vector<int> touching(m_owner.size());
        for (int cluster = 0; cluster < countOf(m_clusters); ++cluster) {
            std::vector<int> items;
            for (const int member : m_clusters[cluster].members) {
                for (const Reach& reach : m_switches[member]) {
                    cables[reach.item] += reach.cables;
                    if (touching[reach.item]++ == 0) {
                        items.push_back(reach.item);
                    }
                }
            }
            for (const int item : items) {
                const Score score{cables[item], touching[item] - countOf(m_clusters[cluster].members)};
                if (m_owner[item] < 0 || score > best[item]) {
                    best[item] = score;
                    m_owner[item] = cluster;
                }
                cables[item] = touching[item] = 0;
            }
        }
    }

    /// A cluster that won no item joins the one whose items it mostly serves.
    void absorbOutvoted()
    {
        std::vector<int> won(m_clusters.size());
        for (const int owner : m_owner) {
            if (owner >= 0) {
                ++won[owner];
            }
        }
        for (int cluster = 0; cluster < countOf(m_clusters); ++cluster) {
            if (won[cluster] > 0 || sizeOf(cluster) == 0) {
                continue;
            }
            ReachList owners;
            int total = 0;
            for (const Reach& reach : m_switches[m_clusters[cluster].leader]) {
                owners.push_back({m_owner[reach.item], reach.cables});
                total += reach.cables;
            }
            const Reach main = std::ranges::max(combineReaches(std::move(owners)), {}, &Reach::cables);
            if (main.cables * 2 > total && sizeOf(cluster) * 2 >= won[main.item]) {
                mergeSource(cluster, main.item);
            }
        }
    }

    const std::vector<ReachList>& m_switches;
    std::vector<OverlapCluster> m_clusters;
    std::vector<std::vector<int>> m_clustersOfItem;
    std::vector<int> m_owner;
};

} // namespace

ReachList combineReaches(ReachList reaches)
{
    if (!std::ranges::is_sorted(reaches, {}, &Reach::item)) {
        std::ranges::sort(reaches, {}, &Reach::item);
    }
    std::size_t kept = 0;
    for (std::size_t at = 0; at < reaches.size(); ++at) {
        if (kept > 0 && reaches[kept - 1].item == reaches[at].item) {
            reaches[kept - 1].cables += reaches[at].cables;
        } else {
            reaches[kept++] = reaches[at];
        }
    }
    reaches.resize(kept);
    return reaches;
}

OverlapGroups groupByOverlap(const std::vector<ReachList>& switches, int itemCount)
{
    return OverlapGrouper(switches, itemCount).run();
}

} // namespace rackwright
