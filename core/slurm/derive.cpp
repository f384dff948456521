#include "core/slurm/derive.h"

#include "core/base/hostlist.h"
#include "core/base/names.h"
#include "core/base/tr.h"

#include <algorithm>

namespace rackwright {
namespace {

SlurmEntry statedEntry(const Topology& topology, const LogicalSwitch& logical)
{
    SlurmEntry entry{.name = logical.name, .linkSpeed = logical.linkSpeed};
    if (logical.origin.certainty == Certainty::Inferred) {
        entry.comment = u"Not a real switch: it keeps the tree connected and even"_s;
    }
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

/// Names from a model or a cloud may hold what Slurm reads as syntax.
void makeNamesPlain(std::vector<SlurmEntry>& entries)
{
    constexpr qsizetype longestName = 64;
    const auto isFit = [](const QString& name) { return isPlainName(name) && name.size() <= longestName; };
    UniqueNames names;
    for (const SlurmEntry& entry : entries) {
        std::ignore = names.claim(entry.name);
    }
    QHash<QString, QString> renamed;
    for (SlurmEntry& entry : entries) {
        if (!isFit(entry.name)) {
            const QString plain = toPlainName(entry.name);
            entry.comment = u"Called %1 in its source"_s.arg(entry.name);
            renamed.insert(entry.name, names.claim(plain.isEmpty() ? u"switch"_s : plain));
            entry.name = renamed.value(entry.name);
        }
    }
    for (SlurmEntry& entry : entries) {
        if (entry.children) {
            std::ranges::transform(*entry.children, entry.children->begin(),
                                   [&renamed](const QString& name) { return renamed.value(name, name); });
        }
    }
}

} // namespace

SlurmTopology statedTree(const Topology& topology)
{
    SlurmTopology tree{.isStated = true};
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
    makeNamesPlain(tree.entries);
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

const SlurmTopology* blocksThatCutDomains(const Topology& topology)
{
    const auto found = std::ranges::find_if(topology.slurm.topologies, [&topology](const SlurmTopology& each) {
        return each.plugin == Plugin::Block && !topology.domainsAreBlocks && !topology.domains.empty()
               && each.origin.source == topology.domains.begin()->origin.source;
    });
    return found == topology.slurm.topologies.end() ? nullptr : &*found;
}

std::vector<SlurmTopology> statedTopologies(const Topology& topology)
{
    std::vector<SlurmTopology> distinct;
    for (const SlurmTopology& each : topology.slurm.topologies) {
        if (std::ranges::find(distinct, each.name, &SlurmTopology::name) == distinct.end()) {
            distinct.push_back(each);
        }
    }
    return distinct;
}

} // namespace rackwright
