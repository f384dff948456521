#include "core/fabric/switchgraph.h"

#include "core/base/names.h"

#include <algorithm>
#include <array>

namespace rackwright {

SwitchGraph::SwitchGraph(const Topology& topology)
    : links(topology.switches.size())
    , nodeCount(topology.nodes.size())
{
    Table<SwitchId, std::array<std::size_t, 2>> room(topology.switches.size()); // for switches, and for hosts
    for (const Cable& cable : topology.cables) {
        if (const SwitchId near = cable.from.switchId(); near && cable.to.switchId()) {
            ++room[near][0];
            ++room[cable.to.switchId()][0];
        } else if (near) {
            ++room[near][1];
        }
    }
    for (const SwitchId id : links.ids()) {
        links[id].switches.reserve(room[id][0]);
        links[id].hosts.reserve(room[id][1]);
    }
    for (const Cable& cable : topology.cables) {
        const SwitchId near = cable.from.switchId();
        const SwitchId far = cable.to.switchId();
        if (!near || near == far) {
            continue;
        }
        if (far) {
            links[near].switches.push_back({far.index, 1});
            links[far].switches.push_back({near.index, 1});
        } else if (const Adapter& adapter = topology.adapters[cable.to.adapterId()]; adapter.isInAHost()) {
            ++links[near].hostCables;
            if (adapter.node) {
                links[near].hosts.push_back({adapter.node.index, 1});
                links[near].hostGigabits += cable.rate.gigabitsPerSecond();
            }
        }
    }
    for (const SwitchId id : links.ids()) {
        SwitchLinks& entry = links[id];
        entry.switchCables = countOf(entry.switches);
        entry.switches = combineReaches(std::move(entry.switches));
        entry.hosts = combineReaches(std::move(entry.hosts));
        entry.subnet = -1;
        nameOrder.push_back(id);
    }
    std::ranges::stable_sort(nameOrder, NameOrder(),
                             [&topology](SwitchId id) { return QStringView(topology.switches[id].name); });

    for (const SwitchId start : nameOrder) {
        if (links[start].subnet >= 0) {
            continue;
        }
        links[start].subnet = subnetCount++;
        for (std::vector<SwitchId> open{start}; !open.empty();) {
            const SwitchId current = open.back();
            open.pop_back();
            for (const Reach& neighbour : links[current].switches) {
                if (const SwitchId next(neighbour.item); links[next].subnet < 0) {
                    links[next].subnet = links[start].subnet;
                    open.push_back(next);
                }
            }
        }
    }
}

} // namespace rackwright
