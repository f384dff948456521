#include "core/fabric/subnets.h"

#include <algorithm>
#include <climits>
#include <map>
#include <numeric>
#include <tuple>

namespace rackwright {
namespace {

struct HostShare {
    int node = 0;
    int cables = 0;
    int leafGroup = 0;
};

struct SubnetHosts {
    std::vector<HostShare> hosts; // by node
    double gigabits = 0;
    int switches = 0;
};

std::vector<SubnetHosts> describeSubnets(const SwitchGraph& graph)
{
    std::vector<SubnetHosts> subnets(graph.subnetCount);
    std::vector<std::vector<ReachList>> leaves(graph.subnetCount);
    for (const SwitchId id : graph.nameOrder) {
        const SwitchLinks& links = graph.links[id];
        subnets[links.subnet].gigabits += links.hostGigabits;
        ++subnets[links.subnet].switches;
        leaves[links.subnet].push_back(links.hosts);
    }
    for (int subnet = 0; subnet < graph.subnetCount; ++subnet) {
        ReachList all;
        for (const ReachList& leaf : leaves[subnet]) {
            all.insert(all.end(), leaf.begin(), leaf.end());
        }
        all = combineReaches(std::move(all));
        // Numbering the subnet's own hosts keeps thousands of small subnets cheap.
        for (ReachList& leaf : leaves[subnet]) {
            for (Reach& reach : leaf) {
                reach.item =
                    static_cast<int>(std::ranges::lower_bound(all, reach.item, {}, &Reach::item) - all.begin());
            }
        }
        const OverlapGroups groups = groupByOverlap(leaves[subnet], countOf(all));
        for (int host = 0; host < countOf(all); ++host) {
            subnets[subnet].hosts.push_back({all[host].item, all[host].cables, groups.groupOfItem[host]});
        }
    }
    return subnets;
}

/// Whether nine in ten of the shared hosts have the same leaf mates in both subnets.
bool groupAlike(const SubnetHosts& left, const SubnetHosts& right)
{
    std::map<std::pair<int, int>, int> pairs;
    int shared = 0;
    for (const HostShare& host : left.hosts) {
        const auto other = std::ranges::lower_bound(right.hosts, host.node, {}, &HostShare::node);
        if (other != right.hosts.end() && other->node == host.node) {
            ++pairs[{host.leafGroup, other->leafGroup}];
            ++shared;
        }
    }
    std::map<int, int> bestOfLeft;
    std::map<int, int> bestOfRight;
    for (const auto& [groups, count] : pairs) {
        bestOfLeft[groups.first] = std::max(bestOfLeft[groups.first], count);
        bestOfRight[groups.second] = std::max(bestOfRight[groups.second], count);
    }
    const auto agrees = [shared](const std::map<int, int>& best) {
        return std::accumulate(best.begin(), best.end(), 0,
                               [](int sum, const auto& entry) { return sum + entry.second; })
                   * 10
               >= shared * 9;
    };
    return shared * 2 > std::max(countOf(left.hosts), countOf(right.hosts)) && agrees(bestOfLeft)
           && agrees(bestOfRight);
}

struct FabricDraft {
    int firstSubnet = 0;
    ReachList hosts;
    double gigabits = 0;
    int switches = 0;

    /// Rounded, so that a dead adapter does not reorder two fabrics.
    [[nodiscard]] auto rank() const
    {
        const double count = std::max(1, countOf(hosts));
        double cables = 0; // all that tells fabrics apart whose speeds are unknown
        for (const Reach& host : hosts) {
            cables += gigabits > 0 ? 0 : host.cables;
        }
        return std::tuple(qRound(gigabits / count / 50), qRound(cables / count), switches);
    }
};

/// The earlier fabrics that reach some of these hosts, with how many.
ReachList sharedHosts(const ReachList& hosts, const std::vector<std::vector<int>>& fabricsOfNode)
{
    ReachList shared;
    for (const Reach& host : hosts) {
        for (const int fabric : fabricsOfNode[host.item]) {
            shared.push_back({fabric, 1});
        }
    }
    return combineReaches(std::move(shared));
}

std::vector<FabricDraft> joinPlanes(const SwitchGraph& graph, std::vector<int>& fabricOfSubnet)
{
    const std::vector<SubnetHosts> subnets = describeSubnets(graph);
    std::vector<FabricDraft> fabrics;
    std::vector<std::vector<int>> fabricsOfNode(graph.nodeCount);
    for (const SubnetHosts& subnet : subnets) {
        ReachList hosts;
        for (const HostShare& host : subnet.hosts) {
            hosts.push_back({host.node, host.cables});
        }
        const ReachList candidates = sharedHosts(hosts, fabricsOfNode);
        const auto twin = std::ranges::find_if(candidates, [&](const Reach& candidate) {
            return groupAlike(subnet, subnets[fabrics[candidate.item].firstSubnet]);
        });
        const int fabric = twin != candidates.end() ? twin->item : countOf(fabrics);
        if (twin == candidates.end()) {
            fabrics.push_back({countOf(fabricOfSubnet)});
            for (const Reach& host : hosts) {
                fabricsOfNode[host.item].push_back(fabric);
            }
        }
        FabricDraft& draft = fabrics[fabric];
        hosts.insert(hosts.end(), draft.hosts.begin(), draft.hosts.end());
        draft.hosts = combineReaches(std::move(hosts));
        draft.gigabits += subnet.gigabits;
        draft.switches += subnet.switches;
        fabricOfSubnet.push_back(fabric);
    }
    return fabrics;
}

} // namespace

Fabrics sortSubnets(const SwitchGraph& graph, SwitchId chosen)
{
    if (graph.subnetCount == 1) {
        return {{0}, {0}, Table<NodeId, int>(graph.nodeCount, 0)};
    }
    Fabrics result{{}, {}, Table<NodeId, int>(graph.nodeCount, -1)};
    const std::vector<FabricDraft> fabrics = joinPlanes(graph, result.fabricOfSubnet);
    result.isSecondary.resize(fabrics.size());

    std::vector<int> order(fabrics.size());
    std::iota(order.begin(), order.end(), 0);
    const int first = chosen ? result.fabricOfSubnet[graph.links[chosen].subnet] : -1;
    std::ranges::stable_sort(order, std::greater(),
                             [&](int fabric) { return std::pair(fabric == first, fabrics[fabric].rank()); });
    std::vector<std::vector<int>> primariesOfNode(graph.nodeCount);
    Table<NodeId, std::pair<bool, int>> bestClaim(graph.nodeCount);
    for (const int fabric : order) {
        const ReachList& hosts = fabrics[fabric].hosts;
        const bool secondary = std::ranges::any_of(sharedHosts(hosts, primariesOfNode), [&](const Reach& shared) {
            return shared.cables * 2 > std::min(countOf(hosts), countOf(fabrics[shared.item].hosts));
        });
        result.isSecondary[fabric] = static_cast<char>(secondary);
        for (const Reach& host : hosts) {
            if (!secondary) {
                primariesOfNode[host.item].push_back(fabric);
            }
            if (const std::pair claim(!secondary, fabric == first ? INT_MAX : host.cables);
                claim > bestClaim[NodeId(host.item)]) {
                bestClaim[NodeId(host.item)] = claim;
                result.fabricOfNode[NodeId(host.item)] = fabric;
            }
        }
    }
    return result;
}

} // namespace rackwright
