#include "core/fabric/switchgraph.h"

#include "core/base/names.h"

#include <algorithm>
#include <array>

namespace rackwright {
namespace {

/// "L07" of "MF0;name:model/L07/U1", or "S02"; else empty.
QStringView cardOf(const Switch& chip)
{
    const QStringView text = chip.description;
    const qsizetype colon = text.startsWith(u"MF0;") ? text.indexOf(u':') : -1;
    const qsizetype start = colon < 0 ? 0 : text.indexOf(u'/', colon) + 1;
    const qsizetype end = text.lastIndexOf(u'/');
    const bool isCard =
        start > 0 && end > start + 1 && (text[start] == u'L' || text[start] == u'S') && isAsciiDigit(text[start + 1]);
    return isCard ? text.sliced(start, end - start) : QStringView();
}

void markDirectors(const Topology& topology, SwitchGraph& graph)
{
    QHash<QStringView, SwitchId> firstChips;
    for (const SwitchId id : graph.nameOrder) {
        if (const QStringView name = directorOf(topology.switches[id]); !name.isEmpty()) {
            SwitchId& first = firstChips[name];
            first = first ? first : id;
            graph.links[id].director = first;
            graph.links[id].isLineCard = cardOf(topology.switches[id]).startsWith(u'L');
        }
    }
}

} // namespace

QStringView directorOf(const Switch& chip)
{
    return cardOf(chip).isEmpty() ? QStringView()
                                  : QStringView(chip.description).first(chip.description.indexOf(u':')).sliced(4);
}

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
    markDirectors(topology, *this);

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
