#include "core/model/fragment.h"

#include "core/model/hostlist.h"
#include "core/model/names.h"
#include "core/model/quantity.h"
#include "core/model/tr.h"

#include <algorithm>

namespace rackwright {
namespace {

void remapList(NodeList& nodes, const Table<NodeId, NodeId>& newIds)
{
    for (NodeId& node : nodes) {
        node = newIds[node];
    }
    std::erase(nodes, NodeId());
    std::ranges::sort(nodes);
    nodes.erase(std::ranges::unique(nodes).begin(), nodes.end());
}

void remapHoldings(std::vector<Holding>& holdings, const Table<NodeId, NodeId>& newIds)
{
    for (Holding& holding : holdings) {
        holding.node = newIds[holding.node];
    }
    std::erase_if(holdings, [](const Holding& holding) { return !holding.node; });
}

/// Keeps the given nodes, in name order. Nodes of one name become one.
void keepSorted(Fragment& fragment, NodeList kept)
{
    Table<NodeId, Node>& nodes = fragment.topology.nodes;
    const auto nameOf = [&nodes](NodeId node) { return QStringView(nodes[node].name); };
    if (!std::ranges::is_sorted(kept, NameOrder(), nameOf)) {
        std::ranges::stable_sort(kept, NameOrder(), nameOf);
    }
    Table<NodeId, NodeId> newIds(nodes.size());
    Table<NodeId, Node> sorted;
    sorted.reserve(countOf(kept));
    NodeId last;
    for (const NodeId node : kept) {
        if (!last || sorted[last].name != nodes[node].name) {
            last = sorted.add(std::move(nodes[node]));
        }
        newIds[node] = last;
    }
    nodes = std::move(sorted);
    remapNodeReferences(fragment, newIds);
}

} // namespace

void remapNodeReferences(Fragment& fragment, const Table<NodeId, NodeId>& newIds)
{
    for (Adapter& adapter : fragment.topology.adapters) {
        if (adapter.node) {
            adapter.node = newIds[adapter.node];
            adapter.kind = adapter.node ? AdapterKind::Host : AdapterKind::Unlisted;
        }
    }
    for (LogicalSwitch& logical : fragment.topology.logicalSwitches) {
        remapList(logical.nodes, newIds);
    }
    for (Job& job : fragment.scenario.jobs) {
        remapList(job.nodes, newIds);
        remapHoldings(job.holdings, newIds);
    }
    for (PodLoad& load : fragment.scenario.podLoads) {
        remapHoldings(load.holdings, newIds);
    }
    for (NodeReport& report : fragment.scenario.reports) {
        remapList(report.nodes, newIds);
    }
    for (Partition& partition : fragment.topology.slurm.partitions) {
        remapList(partition.nodes, newIds);
    }
    remapList(fragment.topology.slurm.nodes, newIds);
    remapList(fragment.scenario.down, newIds);
    remapList(fragment.scenario.busy, newIds);
}

void sortNodes(Fragment& fragment)
{
    keepSorted(fragment, NodeSet::all(fragment.topology.nodes.size()).toList());
}

Findings restrictToNodes(Fragment& fragment, const QStringList& names)
{
    Topology& topology = fragment.topology;
    NodeList kept;
    QStringList unknown;
    for (const QString& name : names) {
        if (const NodeId node = topology.findNode(name)) {
            kept.push_back(node);
        } else {
            unknown.push_back(name);
        }
    }
    const NodeSet listed(topology.nodes.size(), kept);
    const QStringList dropped = topology.namesOf(NodeSet::all(topology.nodes.size()).without(listed).toList());
    kept = listed.toList();
    if (!unknown.isEmpty()) {
        const Origin origin{topology.sources.add({Tr::tr("Node list"), SourceKind::ClusterNodes, {}})};
        for (const QString& name : std::as_const(unknown)) {
            kept.push_back(topology.nodes.add({.name = name, .origin = origin}));
        }
    }
    keepSorted(fragment, std::move(kept));
    if (dropped.isEmpty()) {
        return {};
    }
    return {{Severity::Note, u"not-in-node-list"_s,
             Tr::tr("%1 left out, as the node list does not have them: %2")
                 .arg(quantity::nodes(countOf(dropped)), briefHostList(dropped)),
             dropped}};
}

Findings applyNameMap(Fragment& fragment, const NameMap& map)
{
    Topology& topology = fragment.topology;
    const Origin origin{topology.sources.add(map.source)};
    NodeSet superseded(topology.nodes.size() + topology.adapters.size());
    int used = 0;
    for (Node& node : topology.nodes) {
        const auto found = map.byInstanceId.constFind(node.instanceId.isEmpty() ? node.name : node.instanceId);
        if (found != map.byInstanceId.constEnd()) {
            node.instanceId = found.key();
            node.name = *found;
            ++used;
        }
    }
    for (Adapter& adapter : topology.adapters) {
        const QString description = map.byGuid.value(adapter.guid);
        if (description.isEmpty() || !adapter.isInAHost()) {
            continue;
        }
        ++used;
        const QString host = description.section(u' ', 0, 0);
        if (adapter.node && topology.nodes[adapter.node].name == host) {
            continue;
        }
        // A host that is renamed keeps what else is known of it.
        Node node = adapter.node ? topology.nodes[adapter.node] : Node();
        if (adapter.node) {
            superseded.insert(adapter.node);
        }
        node.name = host;
        node.origin = origin;
        adapter.node = topology.nodes.add(node);
        adapter.label = description.section(u' ', 1);
        adapter.kind = AdapterKind::Host;
    }
    for (Switch& chip : topology.switches) {
        if (const QString name = toPlainName(map.byGuid.value(chip.guid)); !name.isEmpty()) {
            chip.name = name;
            ++used;
        }
    }
    for (const Adapter& adapter : topology.adapters) {
        if (adapter.node) {
            superseded.erase(adapter.node);
        }
    }
    makeSwitchNamesUnique(topology);
    keepSorted(fragment, NodeSet::all(topology.nodes.size()).without(superseded).toList());
    if (used > 0) {
        return {};
    }
    return {{Severity::Warning,
             u"name-map-unused"_s,
             Tr::tr("no entry matches a GUID or an instance id of this cluster; check that the map belongs to it"),
             {},
             map.source.name}};
}

void makeSwitchNamesUnique(Topology& topology)
{
    QHash<QString, int> uses;
    for (const Switch& chip : topology.switches) {
        ++uses[chip.name];
    }
    UniqueNames names;
    for (Switch& chip : topology.switches) {
        chip.name =
            names.claim(uses.value(chip.name) > 1 ? chip.name + u'-' + guidText(chip.guid).right(6) : chip.name);
    }
}

} // namespace rackwright
