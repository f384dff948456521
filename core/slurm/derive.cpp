#include "core/slurm/derive.h"

#include "core/model/hostlist.h"
#include "core/model/names.h"
#include "core/model/tr.h"

#include <algorithm>
#include <bit>
#include <map>

namespace rackwright {
namespace {

SlurmEntry statedEntry(const Topology& topology, const LogicalSwitch& logical)
{
    SlurmEntry entry{.name = logical.name, .linkSpeed = logical.linkSpeed};
    if (!logical.nodes.empty()) {
        entry.nodes = topology.namesOf(logical.nodes);
    } else if (!logical.children.empty()) {
        QStringList& children = entry.children.emplace();
        for (const LogicalSwitchId child : logical.children) {
            children.push_back(topology.logicalSwitches[child].name);
        }
    }
    return entry;
}

/// Keeps the file's names and order, on which placement depends. Only leaves that share nodes change: the first
/// keeps them, and switches that this leaves without a purpose go.
std::vector<SlurmEntry> statedEntriesWithOneLeafEach(const Topology& topology, const Hierarchy& hierarchy)
{
    Table<LogicalSwitchId, LogicalSwitch> switches = topology.logicalSwitches;
    Table<LogicalSwitchId, LogicalSwitchId> replacement(switches.size());
    std::vector<GroupId> upwards = hierarchy.depthFirst();
    std::ranges::stable_sort(upwards, {}, [&hierarchy](GroupId id) { return hierarchy.groups[id].tier; });
    for (const GroupId groupId : upwards) {
        const SwitchGroup& group = hierarchy.groups[groupId];
        for (const LogicalSwitchId id : group.stated) {
            LogicalSwitch& logical = switches[id];
            const bool isFirst = id == group.stated.front();
            const bool hadContents = !logical.nodes.empty() || !logical.children.empty();
            logical.nodes = isFirst ? group.nodes : NodeList();
            std::vector<LogicalSwitchId> children;
            for (const LogicalSwitchId child : logical.children) {
                if (replacement[child] && std::ranges::find(children, replacement[child]) == children.end()) {
                    children.push_back(replacement[child]);
                }
            }
            const bool changed = children != logical.children || group.tier == 0;
            logical.children = std::move(children);
            if (!isFirst && changed) {
                replacement[id] = replacement[group.stated.front()];
            } else if (!hadContents || !logical.nodes.empty() || !logical.children.empty()) {
                replacement[id] = id;
            }
        }
    }
    std::vector<SlurmEntry> entries;
    for (const LogicalSwitchId id : switches.ids()) {
        if (replacement[id] == id) {
            entries.push_back(statedEntry(topology, switches[id]));
        }
    }
    return entries;
}

SlurmEntry groupEntry(const Topology& topology, const Hierarchy& hierarchy, const SwitchGroup& group)
{
    SlurmEntry entry{group.name};
    if (group.tier == 0) {
        entry.nodes = topology.namesOf(group.nodes);
    } else {
        QStringList& children = entry.children.emplace();
        for (const GroupId child : group.children) {
            if (hierarchy.groups[child].nodesBelow > 0) {
                children.push_back(hierarchy.groups[child].name);
            }
        }
    }
    QStringList members;
    for (const SwitchId id : group.switches) {
        members.push_back(topology.switches[id].name);
    }
    if (members.size() > 1) {
        entry.comment = u"%1 switches: %2"_s.arg(QString::number(members.size()), excerpt(foldHostList(members), 200));
    } else if (members.isEmpty()) {
        entry.comment = u"Not a real switch: it keeps the tree connected and even"_s;
    }
    return entry;
}

/// The commonest size, so that one short rack does not set it.
int usualBlockSize(const std::vector<const NodeGroup*>& blocks)
{
    std::map<int, int, std::greater<>> frequency;
    for (const NodeGroup* block : blocks) {
        if (!block->nodes.empty()) {
            ++frequency[countOf(block->nodes)];
        }
    }
    return frequency.empty() ? 1 : std::ranges::max_element(frequency, {}, &std::pair<const int, int>::second)->first;
}

/// The base size, and one for each tier of the fabric whose groups line up with aligned runs of blocks.
std::vector<int> inferBlockSizes(const Hierarchy& hierarchy, const std::vector<const NodeGroup*>& blocks)
{
    std::vector<int> sizes{usualBlockSize(blocks)};
    std::vector<GroupId> above;
    above.reserve(blocks.size());
    for (const NodeGroup* block : blocks) {
        above.push_back(block->nodes.empty() ? GroupId() : hierarchy.leafOfNode[block->nodes.front()]);
    }
    while (!above.empty() && above.front()) {
        const auto run = static_cast<int>(
            std::ranges::find_if(above, [&above](GroupId id) { return id != above.front(); }) - above.begin());
        bool aligned = run < countOf(above) && std::has_single_bit(static_cast<unsigned>(run))
                       && sizes.front() * run > sizes.back();
        for (int at = 1; aligned && at < countOf(above); ++at) {
            aligned = !above[at] || (above[at] != above[at - 1]) == (at % run == 0);
        }
        if (aligned) {
            sizes.push_back(sizes.front() * run);
        }
        for (GroupId& id : above) {
            id = id ? hierarchy.groups[id].parent : id;
        }
    }
    return sizes;
}

} // namespace

SlurmTopology statedTree(const Topology& topology)
{
    SlurmTopology tree;
    for (const LogicalSwitch& logical : topology.logicalSwitches) {
        tree.entries.push_back(statedEntry(topology, logical));
    }
    return tree;
}

SlurmTopology deriveTree(const Topology& topology, const Hierarchy& hierarchy)
{
    SlurmTopology tree;
    if (hierarchy.isStated) {
        tree.entries = statedEntriesWithOneLeafEach(topology, hierarchy);
    } else {
        std::vector<GroupId> order = hierarchy.depthFirst();
        std::ranges::stable_sort(order, {}, [&hierarchy](GroupId id) { return hierarchy.groups[id].tier; });
        for (const GroupId id : order) {
            if (hierarchy.groups[id].nodesBelow > 0) {
                tree.entries.push_back(groupEntry(topology, hierarchy, hierarchy.groups[id]));
            }
        }
    }
    for (const NodeId node : topology.nodes.ids()) {
        if (!hierarchy.leafOfNode[node]) {
            tree.leftOut.push_back(topology.nodes[node].name);
        }
    }
    if (!tree.leftOut.isEmpty()) {
        UniqueNames names;
        for (const SlurmEntry& entry : tree.entries) {
            std::ignore = names.claim(entry.name);
        }
        tree.entries.push_back({.name = names.claim(u"no-topology"_s),
                                .nodes = tree.leftOut,
                                .comment = u"Not a real switch: no source has these nodes on one"_s});
    }
    return tree;
}

SlurmTopology deriveBlocks(const Topology& topology, const Hierarchy& hierarchy, const Grouping& domains,
                           const BlockOptions& options)
{
    SlurmTopology result{Plugin::Block};
    std::vector<const NodeGroup*> blocks;
    UniqueNames names;
    for (const NodeGroup& group : domains.groups) {
        if (!group.isFact() && (!options.acceptInferred || group.basis == Basis::Nothing)) {
            result.leftOut += topology.namesOf(group.nodes);
            continue;
        }
        if (group.nodes.empty() && !topology.domainsAreBlocks) {
            continue;
        }
        const QString plain = isPlainName(group.name) ? group.name : toPlainName(group.name);
        SlurmEntry entry{names.claim(plain.isEmpty() ? u"block"_s : plain)};
        if (!group.nodes.empty()) {
            entry.nodes = topology.namesOf(group.nodes);
        }
        if (!group.isFact()) {
            entry.comment = u"Inferred: no source says that these nodes share NVLink"_s;
        }
        result.entries.push_back(std::move(entry));
        blocks.push_back(&group);
    }
    result.blockSizes = options.sizes;
    if (options.sizes.empty()) {
        result.blockSizes = topology.domainsAreBlocks ? topology.blockSizes : inferBlockSizes(hierarchy, blocks);
    }
    return result;
}

} // namespace rackwright
