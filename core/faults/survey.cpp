#include "core/faults/survey.h"

#include "core/base/names.h"
#include "core/base/tr.h"

#include <algorithm>

namespace rackwright::faults {
namespace {

/// What a link is meant to carry, so that a bad cable does not also count as a lack of bandwidth.
double meantGigabits(const Cable& cable)
{
    LinkRate rate = cable.rate;
    rate.lanes = rate.lanes == 1 ? std::uint8_t{4} : rate.lanes; // no port is built that narrow
    rate.speed = std::max(rate.speed, cable.state.best.speed);
    return rate.gigabitsPerSecond();
}

void addDownlink(SwitchSurvey& upper, double gigabits)
{
    ++upper.down;
    upper.downGigabits += gigabits;
    upper.hasUnknownRate = upper.hasUnknownRate || gigabits <= 0;
}

/// Growing the lists of a million cables would cost more than counting them.
void reserveLinks(const Topology& topology, Table<SwitchId, SwitchSurvey>& switches)
{
    struct Room {
        std::size_t ports = 0;
        std::size_t up = 0;
        std::size_t hosts = 0;
    };
    Table<SwitchId, Room> room(switches.size());
    for (const Cable& cable : topology.cables) {
        const SwitchId near = cable.from.switchId();
        if (const SwitchId far = cable.to.switchId(); near && far) {
            ++room[near].ports;
            ++room[far].ports;
            ++room[switches[near].tier < switches[far].tier ? near : far].up;
        } else if (near) {
            ++room[near].hosts;
        }
    }
    for (const SwitchId id : switches.ids()) {
        switches[id].usedPorts.reserve(room[id].ports + room[id].hosts);
        switches[id].up.reserve(room[id].up);
        switches[id].hosts.reserve(room[id].hosts);
    }
}

void addSwitchCable(const Cable& cable, SwitchSurvey& near, SwitchSurvey& far)
{
    far.usedPorts.push_back(cable.to.number());
    if (near.tier <= far.tier) {
        (near.tier < far.tier ? near.up : near.level).push_back({cable.from, cable.to, cable.rate});
    }
    if (far.tier <= near.tier) {
        (far.tier < near.tier ? far.up : far.level).push_back({cable.to, cable.from, cable.rate});
    }
    if (near.tier != far.tier) {
        const double gigabits = meantGigabits(cable);
        addDownlink(near.tier > far.tier ? near : far, gigabits);
        SwitchSurvey& lower = near.tier > far.tier ? far : near;
        lower.fastestUplink = std::max(lower.fastestUplink, gigabits);
        lower.hasUnknownRate = lower.hasUnknownRate || gigabits <= 0;
    }
}

} // namespace

Survey::Survey(const Topology& snapshot, const Hierarchy& groups)
    : topology(snapshot)
    , hierarchy(groups)
    , switches(topology.switches.size())
    , linksOfNode(topology.nodes.size())
{
    QHash<QString, int> kinds;
    for (const Node& node : topology.nodes) {
        const QString kind = nameWithoutDigits(node.name);
        kindOfNode.add(kinds.contains(kind) ? kinds.value(kind) : *kinds.insert(kind, countOf(kinds)));
    }
    for (const SwitchId id : switches.ids()) {
        switches[id].tier = hierarchy.groups[groupOf(id)].tier;
    }
    reserveLinks(topology, switches);
    QHash<std::pair<QString, int>, int> rails;
    auto rail = rails.constEnd(); // a leaf's cables are mostly of one
    for (const Cable& cable : topology.cables) {
        if (!cable.from.switchId()) {
            continue;
        }
        SwitchSurvey& near = switches[cable.from.switchId()];
        near.usedPorts.push_back(cable.from.number());
        if (cable.to.switchId()) {
            addSwitchCable(cable, near, switches[cable.to.switchId()]);
            continue;
        }
        const Adapter& adapter = topology.adapters[cable.to.adapterId()];
        if (adapter.isInAHost() && near.tier == 0) {
            addDownlink(near, meantGigabits(cable));
        }
        near.unnamed += adapter.kind == AdapterKind::Unnamed ? 1 : 0;
        if (!adapter.node) {
            continue;
        }
        if (const int port = cable.to.number();
            rail == rails.constEnd() || rail.key().second != port || rail.key().first != adapter.label) {
            rail = rails.constFind({adapter.label, port});
            if (rail == rails.constEnd()) {
                rail = rails.insert({adapter.label, port}, countOf(railNames));
                railNames.push_back(port > 1 ? u"%1/%2"_s.arg(adapter.label, QString::number(port)) : adapter.label);
            }
        }
        near.hosts.push_back({&cable, adapter.node, *rail});
        if (!hierarchy.groups[groupOf(cable.from.switchId())].secondary) {
            linksOfNode[adapter.node].reserve(4);
            linksOfNode[adapter.node].push_back(near.hosts.back());
        }
    }
    for (SwitchSurvey& each : switches) {
        std::ranges::sort(each.up, {}, &SwitchLink::far);
        std::ranges::sort(each.usedPorts);
    }
}

bool Survey::isFree(SwitchId id, int port) const
{
    return port > 0 && port <= topology.switches[id].ports && !std::ranges::binary_search(switches[id].usedPorts, port);
}

bool Survey::hasRoom(SwitchId id) const
{
    return topology.switches[id].guid == 0 || countOf(switches[id].usedPorts) < topology.switches[id].ports;
}

bool Survey::isSplitPort(SwitchId id, LinkRate rate, LinkRate whole) const
{
    constexpr int fewestSplitPorts = 80;
    return topology.switches[id].ports >= fewestSplitPorts && rate.lanes * 2 == whole.lanes
           && rate.speed >= whole.speed;
}

Socket Survey::socketAt(SwitchId id, int port) const
{
    return port > 0 ? socketOf(topology, Port(id, port)) : Socket{nameOf(id)};
}

Socket socketOf(const Topology& topology, Port port)
{
    if (port.switchId()) {
        return {topology.switches[port.switchId()].name, topology.portName(port)};
    }
    const Adapter& adapter = topology.adapters[port.adapterId()];
    if (!adapter.node) {
        return {topology.deviceName(port), {}, true};
    }
    return {topology.nodes[adapter.node].name,
            port.number() > 1 ? u"%1/%2"_s.arg(adapter.label, QString::number(port.number())) : adapter.label, true};
}

QString nameWithoutDigits(const QString& name)
{
    QString rest;
    std::ranges::remove_copy_if(name, std::back_inserter(rest), isAsciiDigit);
    return rest;
}

Finding cablingFault(const QString& code, const Message& symptom, const std::vector<Repair>& repairs,
                     QStringList subjects)
{
    constexpr int mostTold = 2;
    Message message = symptom;
    int told = 0;
    const auto add = [&message](const Message& sentence) { message = Message(u"%1. %2"_s).arg(message, sentence); };
    for (const Repair& repair : repairs) {
        subjects += {repair.fixed.device, repair.wrong.device, repair.right.device};
        if (told++ < mostTold) {
            add(repair.toString());
        }
    }
    if (countOf(repairs) > mostTold) {
        add(Tr::say("The fix list has all %1").arg(countOf(repairs)));
    }
    subjects.removeAll(QString());
    subjects.removeDuplicates();
    return {Severity::Warning, code, message, subjects, {}, 0, repairs};
}

} // namespace rackwright::faults
