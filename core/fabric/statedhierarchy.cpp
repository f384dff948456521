#include "core/fabric/statedhierarchy.h"

#include "core/base/nodeset.h"

#include <algorithm>
#include <map>

namespace rackwright {
namespace {

/// Children before parents. In a cycle, the switch nearest the leaves goes first.
std::vector<LogicalSwitchId> bottomUp(const Table<LogicalSwitchId, LogicalSwitch>& switches)
{
    Table<LogicalSwitchId, std::vector<LogicalSwitchId>> parents(switches.size());
    Table<LogicalSwitchId, int> waitingFor(switches.size());
    std::vector<LogicalSwitchId> order;
    for (const LogicalSwitchId id : switches.ids()) {
        waitingFor[id] = countOf(switches[id].children);
        for (const LogicalSwitchId child : switches[id].children) {
            parents[child].push_back(id);
        }
        if (waitingFor[id] == 0) {
            order.push_back(id);
        }
    }
    std::vector<LogicalSwitchId> fallback; // for cycles: switches as they are first met from below, then all
    std::size_t nextFallback = 0;
    for (std::size_t at = 0; countOf(order) < switches.size();) {
        if (at < order.size()) {
            for (const LogicalSwitchId parent : parents[order[at++]]) {
                fallback.push_back(parent);
                if (--waitingFor[parent] == 0) {
                    order.push_back(parent);
                }
            }
        } else if (nextFallback == fallback.size()) {
            for (const LogicalSwitchId id : switches.ids()) {
                fallback.push_back(id);
            }
        } else if (const LogicalSwitchId forced = fallback[nextFallback++]; waitingFor[forced] > 0) {
            waitingFor[forced] = 0;
            order.push_back(forced);
        }
    }
    return order;
}

} // namespace

Hierarchy buildStatedHierarchy(const Topology& topology)
{
    Hierarchy hierarchy;
    hierarchy.isStated = true;
    hierarchy.groupOfSwitch = Table<SwitchId, GroupId>(topology.switches.size());
    Table<LogicalSwitchId, GroupId> groupOf(topology.logicalSwitches.size());
    std::map<std::pair<NodeList, std::vector<GroupId>>, GroupId> byContents;
    NodeSet placed(topology.nodes.size());
    for (const LogicalSwitchId id : bottomUp(topology.logicalSwitches)) {
        const LogicalSwitch& logical = topology.logicalSwitches[id];
        std::vector<GroupId> children;
        children.reserve(logical.children.size());
        for (const LogicalSwitchId child : logical.children) {
            children.push_back(groupOf[child]);
        }
        std::erase(children, GroupId());
        std::ranges::sort(children);
        children.erase(std::ranges::unique(children).begin(), children.end());

        GroupId& group = byContents[{logical.nodes, children}];
        if (!group || (logical.nodes.empty() && children.empty())) {
            SwitchGroup fresh{logical.name};
            std::ranges::copy_if(logical.nodes, std::back_inserter(fresh.nodes),
                                 [&placed](NodeId node) { return !placed.contains(node); });
            placed.insert(fresh.nodes);
            group = hierarchy.groups.add(std::move(fresh));
            for (const GroupId child : children) {
                hierarchy.groups[group].tier = std::max(hierarchy.groups[group].tier, hierarchy.groups[child].tier + 1);
                hierarchy.groups[child].parent = group;
                hierarchy.bundles.push_back({child, group});
            }
        }
        hierarchy.groups[group].stated.push_back(id);
        groupOf[id] = group;
    }
    hierarchy.link(topology.nodes.size());
    return hierarchy;
}

} // namespace rackwright
