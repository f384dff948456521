#include "views/fabric/neighbours.h"

#include "core/fabric/wiring.h"

namespace rackwright {

Neighbourhood::Neighbourhood(const ViewState& state)
    : groups(state.cluster().hierarchy.groups.size())
    , switches(state.cluster().topology.switches.size())
    , nodes(state.cluster().topology.nodes.size())
{
    const Topology& topology = state.cluster().topology;
    const Hierarchy& hierarchy = state.cluster().hierarchy;
    const auto addGroup = [&](GroupId group) {
        if (group) {
            groups[group] = 1;
            std::ranges::for_each(hierarchy.groups[group].switches, [this](SwitchId device) { switches[device] = 1; });
        }
    };
    const auto addEnd = [&](Port port) {
        if (port.switchId() && hierarchy.groupOfSwitch[port.switchId()]) {
            switches[port.switchId()] = 1;
            groups[hierarchy.groupOfSwitch[port.switchId()]] = 1;
        } else if (port.adapterId() && topology.adapters[port.adapterId()].node) {
            nodes.insert(topology.adapters[port.adapterId()].node);
        }
    };
    const Subject& selection = state.selection();
    if (const SwitchId* device = std::get_if<SwitchId>(&selection)) {
        addEnd({*device, 0});
        std::ranges::for_each(plugsOf(topology, *device), addEnd, &Plug::far);
    } else if (const Plug* cable = std::get_if<Plug>(&selection)) {
        addEnd(cable->near);
        addEnd(cable->far);
    } else if (const GroupId* group = std::get_if<GroupId>(&selection)) {
        addGroup(*group);
        nodes.insert(hierarchy.groups[*group].nodes);
        for (const Bundle& bundle : hierarchy.bundles) {
            addGroup(bundle.lower == *group ? bundle.upper : GroupId());
            addGroup(bundle.upper == *group ? bundle.lower : GroupId());
        }
    } else {
        nodes = state.selectedNodes();
        const Route route = routeAmong(hierarchy, nodes.toList());
        std::ranges::for_each(route.below, addGroup);
        addGroup(route.top);
        if (const NodeId* node = std::get_if<NodeId>(&selection)) {
            std::ranges::for_each(plugsOf(topology, *node), addEnd, &Plug::far);
        }
    }
}

} // namespace rackwright
