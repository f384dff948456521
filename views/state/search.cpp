#include "views/state/search.h"

#include "core/base/hostlist.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace rackwright {
namespace {

/// By a whole GUID, or by its last six digits or more. It may be written as ibnetdiscover or ibstat print it.
void findGuid(const Topology& topology, const QString& text, const std::function<void(const Subject&)>& found)
{
    static const QRegularExpression form(uR"(^(?:0x|[SH]-)?([0-9a-f]{6,16})$)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    const QString digits = form.match(QString(text).remove(u':')).captured(1);
    if (digits.isEmpty()) {
        return;
    }
    const quint64 wanted = digits.toULongLong(nullptr, 16);
    const quint64 mask = ~quint64{0} >> (64 - 4 * digits.size());
    for (const SwitchId id : topology.switches.ids()) {
        if ((topology.switches[id].guid & mask) == wanted) {
            found(id);
        }
    }
    for (const Cable& cable : topology.cables) {
        if (const AdapterId id = cable.to.adapterId(); id && (topology.adapters[id].guid & mask) == wanted
                                                       && (topology.adapters[id].node || cable.from.switchId())) {
            found(topology.adapters[id].node ? Subject(topology.adapters[id].node) : Subject(cable.from.switchId()));
        }
    }
}

bool hasLabel(const Node& node, const QString& text)
{
    return std::any_of(node.allLabels().keyValueBegin(), node.allLabels().keyValueEnd(), [&text](const auto& label) {
        return (text.contains(u'=') ? QString(label.first + u'=' + label.second) : label.second)
            .contains(text, Qt::CaseInsensitive);
    });
}

} // namespace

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
        consider(topology.nodes[node].instanceId, node);
        if (hasLabel(topology.nodes[node], text)) {
            result.nodes.insert(node);
        }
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
        consider(scenario.jobs[id].id == text ? text : QString(), id);
        if (scenario.jobs[id].user.contains(text, Qt::CaseInsensitive)) {
            result.nodes.insert(scenario.jobs[id].nodes);
        }
    }
    findGuid(topology, text, [&](const Subject& subject) { consider(text, subject); });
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
        if (guid != 0 && cable.from.switchId() && cable.to.adapterId()
            && topology.adapters[cable.to.adapterId()].guid == guid) {
            return cable.from.switchId();
        }
    }
    return searchCluster(cluster, {}, names.front()).best;
}

} // namespace rackwright
