#include "core/model/topology.h"

#include "core/model/hostlist.h"
#include "core/model/names.h"
#include "core/model/tr.h"

#include <algorithm>

namespace rackwright {

NodeId Topology::findNode(QStringView name) const
{
    const auto found =
        std::ranges::lower_bound(nodes, name, NameOrder(), [](const Node& node) { return QStringView(node.name); });
    return found != nodes.end() && found->name == name ? NodeId(static_cast<int>(found - nodes.begin())) : NodeId();
}

QStringList Topology::namesOf(std::span<const NodeId> members) const
{
    QStringList names;
    names.reserve(countOf(members));
    for (const NodeId node : members) {
        names.push_back(nodes[node].name);
    }
    return names;
}

QString Topology::hostList(std::span<const NodeId> members) const
{
    return foldHostList(namesOf(members));
}

const Hardware* Topology::hardwareOf(NodeId node) const
{
    return nodes[node].hardware ? &hardware[nodes[node].hardware] : nullptr;
}

QString Topology::deviceName(Port port) const
{
    if (port.switchId()) {
        return switches[port.switchId()].name;
    }
    const Adapter& adapter = adapters[port.adapterId()];
    return adapter.node ? (nodes[adapter.node].name + u' ' + adapter.label).trimmed() : guidText(adapter.guid);
}

int Topology::switchCount() const
{
    return switches.empty() ? logicalSwitches.size() : switches.size();
}

int Topology::linkCount() const
{
    return static_cast<int>(std::ranges::count_if(cables, [this](const Cable& cable) {
        return !cable.to.adapterId() || adapters[cable.to.adapterId()].kind != AdapterKind::Aggregation;
    }));
}

bool Topology::hasKubernetes() const
{
    return std::ranges::any_of(nodes, [](const Node& node) { return node.kube != nullptr; });
}

int Topology::unnamedAdapterCount() const
{
    return static_cast<int>(std::ranges::count(adapters, AdapterKind::Unnamed, &Adapter::kind));
}

std::optional<int> Topology::gpuCount() const
{
    std::optional<int> total;
    for (const Node& node : nodes) {
        if (node.hardware) {
            total = total.value_or(0) + hardware[node.hardware].gpus;
        }
    }
    return total;
}

QString guidText(quint64 guid)
{
    return u"0x"_s + QString::number(guid, 16).rightJustified(16, u'0');
}

} // namespace rackwright
