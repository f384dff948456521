#include "core/model/topology.h"

#include "core/base/hostlist.h"
#include "core/base/names.h"
#include "core/base/tr.h"

#include <algorithm>

namespace rackwright {

NodeId Topology::findNode(QStringView name) const
{
    const auto found =
        std::ranges::lower_bound(nodes, name, NameOrder(), [](const Node& node) { return QStringView(node.name); });
    return found != nodes.end() && found->name == name ? NodeId(static_cast<int>(found - nodes.begin())) : NodeId();
}

SwitchId Topology::findSwitch(QStringView name) const
{
    const auto found = std::ranges::find(switches, name, &Switch::name);
    return found == switches.end() ? SwitchId() : SwitchId(static_cast<int>(found - switches.begin()));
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
    if (adapter.node) {
        return (nodes[adapter.node].name + u' ' + adapter.label).trimmed();
    }
    return adapter.guid == 0 ? adapter.label : guidText(adapter.guid);
}

QString Topology::portName(Port port) const
{
    const QString number = QString::number(port.number());
    return port.switchId() ? switches[port.switchId()].portNames.value(port.number(), number) : number;
}

QString Topology::placeOf(Port port) const
{
    return port.adapterId() && port.number() == 1 ? deviceName(port)
                                                  : Tr::tr("%1 port %2").arg(deviceName(port), portName(port));
}

int Topology::switchCount() const
{
    if (!switches.empty() || !logicalSwitches.empty()) {
        return switches.empty() ? logicalSwitches.size() : switches.size();
    }
    int racked = 0;
    for (const Rack& rack : racks) {
        racked += static_cast<int>(std::ranges::count(rack.fittings, FittingKind::NetworkSwitch, &Fitting::kind));
    }
    return racked;
}

int Topology::linkCount() const
{
    return static_cast<int>(std::ranges::count_if(cables, [this](const Cable& cable) {
        return !cable.to.adapterId() || adapters[cable.to.adapterId()].kind != AdapterKind::Aggregation;
    }));
}

bool Topology::hasSourceThat(Trait trait) const
{
    return std::ranges::any_of(sources, [trait](const Source& source) { return source.has(trait); });
}

bool Topology::hasKubernetes() const
{
    return std::ranges::any_of(nodes, [](const Node& node) { return node.kube != nullptr; });
}

int Topology::unnamedAdapterCount() const
{
    return static_cast<int>(std::ranges::count(adapters, AdapterKind::Unnamed, &Adapter::kind));
}

std::optional<int> Topology::gpusOf(NodeId node) const
{
    const Hardware* kind = hardwareOf(node);
    return kind != nullptr && kind->knowsGpus ? std::optional(kind->gpus) : std::nullopt;
}

std::optional<int> Topology::gpuCount() const
{
    int total = 0;
    for (const NodeId node : nodes.ids()) {
        total += gpusOf(node).value_or(0);
    }
    return total > 0 || (!nodes.empty() && nodesOfUnknownGpus() == 0) ? std::optional(total) : std::nullopt;
}

int Topology::nodesOfUnknownGpus() const
{
    int count = 0;
    for (const NodeId node : nodes.ids()) {
        count += gpusOf(node) ? 0 : 1;
    }
    return count;
}

void Topology::eraseDevices(const std::function<bool(SwitchId, const Switch&)>& switchGoes,
                            const std::function<bool(AdapterId, const Adapter&)>& adapterGoes)
{
    const Table<SwitchId, SwitchId> switchIds = switches.eraseWhere(std::cref(switchGoes));
    const Table<AdapterId, AdapterId> adapterIds = adapters.eraseWhere(std::cref(adapterGoes));
    const auto moved = [&](Port port) {
        return port.switchId() ? Port(switchIds[port.switchId()], port.number())
                               : Port(adapterIds[port.adapterId()], port.number());
    };
    for (Cable& cable : cables) {
        cable.from = moved(cable.from);
        cable.to = moved(cable.to);
    }
    const auto dangles = [](Port port) { return !port.switchId() && !port.adapterId(); };
    std::erase_if(cables, [&](const Cable& cable) { return dangles(cable.from) || dangles(cable.to); });
}

std::optional<double> Cable::usableGigabits() const
{
    if (state.isInactive) {
        return 0;
    }
    const double gigabits = rate.gigabitsPerSecond();
    return gigabits > 0 ? std::optional(gigabits) : std::nullopt;
}

void Cable::setState(LinkState told, SourceId by)
{
    state = told;
    stateSource = told == LinkState() ? SourceId() : by;
}

QString guidText(quint64 guid)
{
    return u"0x"_s + QString::number(guid, 16).rightJustified(16, u'0');
}

} // namespace rackwright
