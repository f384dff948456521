#include "core/fabric/hierarchy.h"

#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/fabric/entangled.h"
#include "core/fabric/grouplabels.h"
#include "core/fabric/groupnames.h"
#include "core/fabric/statedhierarchy.h"
#include "core/fabric/subnets.h"
#include "core/fabric/sums.h"
#include "core/fabric/tiers.h"

#include <algorithm>
#include <map>

namespace rackwright {
namespace {

class HierarchyBuilder {
public:
    explicit HierarchyBuilder(const Topology& topology)
        : m_topology(topology)
        , m_graph(topology)
        , m_tiers(findTiers(m_graph))
        , m_fabrics(sortSubnets(m_graph, topology.findSwitch(topology.schedulingSwitch)))
    {
        m_result.groupOfSwitch = Table<SwitchId, GroupId>(topology.switches.size());
    }

    Hierarchy run()
    {
        std::map<int, std::vector<SwitchId>> byTier;
        for (const SwitchId id : m_graph.nameOrder) {
            byTier[m_tiers[id]].push_back(id);
        }
        const std::vector<int> leafOfNode = groupLeaves(byTier[0]);
        for (const auto& [tier, switches] : byTier) {
            if (tier > 0) {
                groupUpperTier(switches);
            }
        }
        nameGroups();
        adoptHostsOfUpperSwitches(leafOfNode);
        attachSideTrees();
        joinRoots();
        sumCables(m_topology, m_result);
        m_result.link(m_topology.nodes.size());
        orderSiblings();
        summariseFabrics();
        return std::move(m_result);
    }

private:
    [[nodiscard]] int fabricOf(SwitchId id) const { return m_fabrics.fabricOfSubnet[m_graph.links[id].subnet]; }

    [[nodiscard]] ReachList scheduledHosts(SwitchId id) const
    {
        ReachList hosts = m_graph.links[id].hosts;
        std::erase_if(hosts,
                      [&](const Reach& host) { return m_fabrics.fabricOfNode[NodeId(host.item)] != fabricOf(id); });
        return hosts;
    }

    GroupId addGroup(int tier, int fabric)
    {
        m_fabricOfGroup.add(fabric);
        m_populated.add(0);
        return m_result.groups.add({.tier = tier, .secondary = m_fabrics.isSecondary[fabric] != 0});
    }

    /// Returns the group of each item as an index into all groups, or -1.
    std::vector<int> addGroups(const std::vector<SwitchId>& switches, OverlapGroups overlap)
    {
        std::vector<GroupId> ids(overlap.count);
        for (std::size_t at = 0; at < switches.size(); ++at) {
            GroupId& id = ids[overlap.groupOfSwitch[at]];
            if (!id) {
                id = addGroup(m_tiers[switches[at]], fabricOf(switches[at]));
            }
            m_result.groups[id].switches.push_back(switches[at]);
            m_result.groupOfSwitch[switches[at]] = id;
        }
        for (int& group : overlap.groupOfItem) {
            group = group < 0 ? group : ids[group].index;
        }
        return std::move(overlap.groupOfItem);
    }

    std::vector<int> groupLeaves(const std::vector<SwitchId>& leaves)
    {
        std::vector<ReachList> reaches;
        reaches.reserve(leaves.size());
        for (const SwitchId id : leaves) {
            reaches.push_back(scheduledHosts(id));
        }
        std::vector<int> leafOfNode = addGroups(leaves, groupByOverlap(reaches, m_topology.nodes.size()));
        for (const NodeId node : m_topology.nodes.ids()) {
            if (const GroupId leaf(leafOfNode[node.index]); leaf) {
                m_result.groups[leaf].nodes.push_back(node);
                m_populated[leaf] = 1;
            }
        }
        return leafOfNode;
    }

    [[nodiscard]] ReachList neighbourGroups(SwitchId id, int tier) const
    {
        ReachList groups;
        for (const Reach& neighbour : m_graph.links[id].switches) {
            if (m_tiers[SwitchId(neighbour.item)] == tier) {
                groups.push_back({m_result.groupOfSwitch[SwitchId(neighbour.item)].index, neighbour.cables});
            }
        }
        return combineReaches(std::move(groups));
    }

    /// Groups without hosts have no say where a switch also serves others, and follow their cables afterwards.
    void groupUpperTier(const std::vector<SwitchId>& switches)
    {
        const int tier = m_tiers[switches.front()];
        const auto isEmpty = [this](const Reach& child) { return m_populated[GroupId(child.item)] == 0; };
        std::vector<ReachList> reaches;
        std::vector<char> isTop;
        for (const SwitchId id : switches) {
            isTop.push_back(static_cast<char>(std::ranges::none_of(
                m_graph.links[id].switches, [&](const Reach& each) { return m_tiers[SwitchId(each.item)] > tier; })));
            reaches.push_back(neighbourGroups(id, tier - 1));
            if (!std::ranges::all_of(reaches.back(), isEmpty)) {
                std::erase_if(reaches.back(), isEmpty);
            }
        }
        OverlapGroups overlap = groupByOverlap(reaches, m_result.groups.size());
        joinEntangled(overlap, reaches, isTop);
        const std::vector<int> parents = addGroups(switches, std::move(overlap));
        for (const GroupId id : IdRange<GroupId>(countOf(parents))) {
            SwitchGroup& child = m_result.groups[id];
            if (child.tier != tier - 1) {
                continue;
            }
            child.parent = GroupId(parents[id.index]);
            if (child.parent) {
                m_populated[child.parent] |= m_populated[id];
            } else if (const ReachList above = neighbourGroups(child.switches.front(), tier); !above.empty()) {
                child.parent = GroupId(std::ranges::max(above, {}, &Reach::cables).item);
            }
        }
    }

    [[nodiscard]] QStringList memberNames(const SwitchGroup& group) const
    {
        QStringList names;
        for (const SwitchId id : group.switches) {
            names.push_back(m_topology.switches[id].name);
        }
        return names;
    }

    void nameGroups()
    {
        QHash<QString, int> uses;
        for (SwitchGroup& group : m_result.groups) {
            group.name = group.tier > 0 && !group.parent ? topName(memberNames(group)) : sharedName(memberNames(group));
            if (isPieceOfGuid(group.name, m_topology.switches[group.switches.front()].guid)) {
                group.name = m_topology.switches[group.switches.front()].name;
            }
            ++uses[group.name];
        }
        for (SwitchGroup& group : m_result.groups) {
            group.name = m_names.claim(uses.value(group.name) > 1 ? m_topology.switches[group.switches.front()].name
                                                                  : group.name);
        }
    }

    GroupId addSynthetic(int tier, int fabric, const QString& name, GroupId parent)
    {
        const GroupId id = addGroup(tier, fabric);
        m_result.groups[id].name = m_names.claim(toPlainName(name));
        m_result.groups[id].parent = parent;
        return id;
    }

    /// Slurm allows no nodes on an upper switch, and may crash on leaves at different depths.
    void adoptHostsOfUpperSwitches(std::vector<int> leafOfNode)
    {
        std::map<GroupId, GroupId> ownLeaves;
        for (const SwitchId id : m_graph.nameOrder) {
            const GroupId upper = m_result.groupOfSwitch[id];
            for (const Reach& host : m_tiers[id] > 0 ? scheduledHosts(id) : ReachList()) {
                if (leafOfNode[host.item] >= 0) {
                    continue;
                }
                GroupId& leaf = ownLeaves.try_emplace(upper, upper).first->second;
                while (m_result.groups[leaf].tier > 0) {
                    leaf = addSynthetic(m_result.groups[leaf].tier - 1, fabricOf(id),
                                        m_result.groups[upper].name + u"-hosts"_s, leaf);
                }
                leafOfNode[host.item] = leaf.index;
                NodeList& nodes = m_result.groups[leaf].nodes;
                nodes.insert(std::ranges::upper_bound(nodes, NodeId(host.item)), NodeId(host.item));
                markPopulated(leaf);
            }
        }
    }

    void markPopulated(GroupId group)
    {
        for (GroupId above = group; above; above = m_result.groups[above].parent) {
            m_populated[above] = 1;
        }
    }

    /// Through made-up groups, if it is more than one tier below.
    void hang(GroupId child, GroupId parent)
    {
        for (int tier = m_result.groups[parent].tier - 1; tier > m_result.groups[child].tier; --tier) {
            parent = addSynthetic(tier, m_fabricOfGroup[parent], m_result.groups[child].name + u"-up"_s, parent);
        }
        m_result.groups[child].parent = parent;
        if (m_populated[child] != 0) {
            markPopulated(parent);
        }
    }

    /// The first group above its own tier on the way up from its neighbours; the one that most of its cables lead to.
    [[nodiscard]] GroupId nearestAbove(const SwitchGroup& group) const
    {
        ReachList candidates;
        for (const SwitchId id : group.switches) {
            for (const Reach& neighbour : m_graph.links[id].switches) {
                GroupId above = m_result.groupOfSwitch[SwitchId(neighbour.item)];
                while (above && m_result.groups[above].tier <= group.tier) {
                    above = m_result.groups[above].parent;
                }
                if (above) {
                    candidates.push_back({above.index, neighbour.cables});
                }
            }
        }
        return candidates.empty() ? GroupId()
                                  : GroupId(std::ranges::max(combineReaches(candidates), {}, &Reach::cables).item);
    }

    /// Edge switches that hang on a leaf or on the cores join the main tree there, and so need no new top.
    void attachSideTrees()
    {
        std::vector<GroupId> open;
        for (const GroupId id : m_result.groups.ids()) {
            open.push_back(id);
        }
        while (!open.empty()) {
            std::vector<GroupId> next; // those that may hang on one that has just found its place
            for (const GroupId id : open) {
                if (const GroupId above = m_result.groups[id].parent ? GroupId() : nearestAbove(m_result.groups[id])) {
                    hang(id, above);
                    addNeighbourGroups(id, next);
                }
            }
            open = std::move(next);
        }
    }

    void addNeighbourGroups(GroupId group, std::vector<GroupId>& list) const
    {
        for (const SwitchId id : m_result.groups[group].switches) {
            for (const Reach& neighbour : m_graph.links[id].switches) {
                list.push_back(m_result.groupOfSwitch[SwitchId(neighbour.item)]);
            }
        }
    }

    /// Hosts that cables connect get a common top, even where only peers link their trees.
    void joinRoots()
    {
        std::map<int, std::vector<GroupId>> rootsOfFabric;
        for (const GroupId id : m_result.groups.ids()) {
            if (!m_result.groups[id].parent && m_populated[id] != 0) {
                rootsOfFabric[m_fabricOfGroup[id]].push_back(id);
            }
        }
        for (const auto& [fabric, roots] : rootsOfFabric) {
            if (roots.size() < 2) {
                continue;
            }
            int topTier = 0;
            for (const GroupId root : roots) {
                topTier = std::max(topTier, m_result.groups[root].tier + 1);
            }
            const GroupId top = addSynthetic(topTier, fabric, u"fabric"_s, {});
            for (const GroupId root : roots) {
                hang(root, top);
            }
        }
    }

    void summariseFabrics()
    {
        std::vector<FabricSummary> fabrics(m_fabrics.isSecondary.size());
        std::vector<ReachList> hosts(fabrics.size());
        for (const SwitchId id : fabrics.size() > 1 ? m_graph.nameOrder : std::vector<SwitchId>()) {
            FabricSummary& fabric = fabrics[fabricOf(id)];
            const SwitchLinks& links = m_graph.links[id];
            fabric.top = !fabric.top || m_tiers[id] > m_tiers[fabric.top] ? id : fabric.top;
            fabric.isSecondary = m_fabrics.isSecondary[fabricOf(id)] != 0;
            fabric.gigabits += links.hostGigabits;
            ++fabric.switches;
            std::ranges::copy(links.hosts, std::back_inserter(hosts[fabricOf(id)]));
        }
        for (std::size_t index = 0; index < fabrics.size(); ++index) {
            fabrics[index].hosts = countOf(combineReaches(std::move(hosts[index])));
        }
        std::erase_if(fabrics, [](const FabricSummary& fabric) { return fabric.hosts == 0; });
        m_result.fabrics = std::move(fabrics);
    }

    /// By first host, which a renamed or replaced switch does not change. Groups without hosts go last.
    void orderSiblings()
    {
        const NodeId none(m_topology.nodes.size());
        Table<GroupId, NodeId> firstNode(m_result.groups.size(), none);
        for (const NodeId node : m_topology.nodes.ids()) {
            for (GroupId id = m_result.leafOfNode[node]; id && firstNode[id] == none; id = m_result.groups[id].parent) {
                firstNode[id] = node;
            }
        }
        const auto key = [&](GroupId id) { return std::pair(m_result.groups[id].secondary, firstNode[id]); };
        std::ranges::stable_sort(m_result.roots, {}, key);
        for (SwitchGroup& group : m_result.groups) {
            std::ranges::stable_sort(group.children, {}, key);
        }
    }

    const Topology& m_topology;
    SwitchGraph m_graph;
    Table<SwitchId, int> m_tiers;
    Fabrics m_fabrics;
    Hierarchy m_result;
    Table<GroupId, int> m_fabricOfGroup;
    Table<GroupId, int> m_populated;
    UniqueNames m_names;
};

std::vector<GroupId> walkDown(const Hierarchy& hierarchy, std::vector<GroupId> open)
{
    std::ranges::reverse(open);
    std::vector<GroupId> order;
    while (!open.empty()) {
        order.push_back(open.back());
        open.pop_back();
        const std::vector<GroupId>& children = hierarchy.groups[order.back()].children;
        open.insert(open.end(), children.rbegin(), children.rend());
    }
    return order;
}

} // namespace

std::vector<GroupId> Hierarchy::depthFirst() const
{
    return walkDown(*this, roots);
}

NodeList Hierarchy::nodesUnder(GroupId group) const
{
    NodeList nodes;
    for (const GroupId id : walkDown(*this, {group})) {
        nodes.insert(nodes.end(), groups[id].nodes.begin(), groups[id].nodes.end());
    }
    std::ranges::sort(nodes);
    return nodes;
}

QStringList Hierarchy::tiersOf(NodeId node) const
{
    QStringList names;
    for (GroupId id = leafOfNode[node]; id; id = groups[id].parent) {
        names.push_back(groups[id].name);
    }
    return names;
}

void Hierarchy::link(int nodeCount)
{
    leafOfNode = Table<NodeId, GroupId>(nodeCount);
    for (const GroupId id : groups.ids()) {
        (groups[id].parent ? groups[groups[id].parent].children : roots).push_back(id);
        for (const NodeId node : groups[id].nodes) {
            leafOfNode[node] = id;
        }
    }
    std::vector<GroupId> upwards = depthFirst();
    std::ranges::reverse(upwards);
    for (const GroupId id : upwards) {
        groups[id].nodesBelow += countOf(groups[id].nodes);
        if (groups[id].parent) {
            groups[groups[id].parent].nodesBelow += groups[id].nodesBelow;
        }
    }
}

Hierarchy buildHierarchy(const Topology& topology)
{
    const bool cablesReachHosts = std::ranges::any_of(topology.cables, [&topology](const Cable& cable) {
        return cable.from.switchId() && cable.to.adapterId() && topology.adapters[cable.to.adapterId()].node;
    });
    Hierarchy hierarchy = cablesReachHosts || topology.logicalSwitches.empty() ? HierarchyBuilder(topology).run()
                                                                               : buildStatedHierarchy(topology);
    labelGroups(hierarchy, topology);
    return hierarchy;
}

QStringList reportedTiersOf(const Topology& topology, const Hierarchy& hierarchy, NodeId node)
{
    QStringList names;
    for (GroupId id = hierarchy.leafOfNode[node]; id; id = hierarchy.groups[id].parent) {
        const SwitchGroup& group = hierarchy.groups[id];
        if (group.stated.empty()
            || topology.logicalSwitches[group.stated.front()].origin.certainty != Certainty::Inferred) {
            names.push_back(group.name);
        }
    }
    return names;
}

} // namespace rackwright
