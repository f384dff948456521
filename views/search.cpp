#include "views/search.h"

#include "core/model/hostlist.h"

namespace rackwright {

SearchResult searchCluster(const Cluster& cluster, const Scenario& scenario, const QString& text)
{
    const Topology& topology = cluster.topology;
    SearchResult result{NodeSet(topology.nodes.size())};
    const auto consider = [&](const QString& name, const Subject& subject) {
        if (!name.contains(text, Qt::CaseInsensitive)) {
            return;
        }
        const bool isExact = name.size() == text.size();
        if (isExact && isNothing(result.best)) {
            result.best = subject;
        }
        // Part of a switch's name would match whole pods, and hide the hosts that were meant.
        if (isExact || !(std::holds_alternative<SwitchId>(subject) || std::holds_alternative<GroupId>(subject))) {
            result.nodes.insert(nodesOf(cluster, scenario, subject));
        }
    };
    for (const NodeId node : topology.nodes.ids()) {
        consider(topology.nodes[node].name, node);
    }
    for (const NodeGroupId id : cluster.racks.groups.ids()) {
        if (cluster.racks.groups[id].isFact()) {
            consider(cluster.racks.groups[id].name, RackRef{id});
        }
    }
    for (const NodeGroupId id : cluster.domains.groups.ids()) {
        if (cluster.domains.groups[id].isFact()) {
            consider(cluster.domains.groups[id].name, DomainRef{id});
        }
    }
    for (const GroupId id : cluster.hierarchy.groups.ids()) {
        consider(cluster.hierarchy.groups[id].name, id);
    }
    for (const SwitchId id : topology.switches.ids()) {
        consider(topology.switches[id].name, id);
    }
    for (const JobId id : scenario.jobs.ids()) {
        consider(scenario.jobs[id].name, id);
        if (scenario.jobs[id].user.contains(text, Qt::CaseInsensitive)) {
            result.nodes.insert(scenario.jobs[id].nodes);
        }
    }
    for (const QString& name : expandHostList(text).names.value_or(QStringList())) {
        if (const NodeId node = topology.findNode(name)) {
            result.nodes.insert(node);
        }
    }
    if (isNothing(result.best)) {
        result.best = subjectFor(result.nodes.toList());
    }
    return result;
}

Subject findNamed(const Cluster& cluster, const QStringList& names)
{
    const Topology& topology = cluster.topology;
    NodeSet nodes(topology.nodes.size());
    for (const QString& name : names) {
        if (const NodeId node = topology.findNode(name)) {
            nodes.insert(node);
        }
    }
    if (nodes.count() > 0 || names.isEmpty()) {
        return subjectFor(nodes.toList());
    }
    const quint64 guid = names.front().toULongLong(nullptr, 16);
    for (const Cable& cable : topology.cables) {
        if (cable.from.switchId() && cable.to.adapterId() && topology.adapters[cable.to.adapterId()].guid == guid) {
            return cable.from.switchId();
        }
    }
    return searchCluster(cluster, {}, names.front()).best;
}

} // namespace rackwright
