#include "core/fabric/wiring.h"

#include "core/base/language.h"
#include "core/base/names.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace rackwright {
namespace {

template <typename IsNear>
std::vector<Plug> plugsWhere(const Topology& topology, IsNear isNear)
{
    std::vector<Plug> plugs;
    for (const Cable& cable : topology.cables) {
        if (isNear(cable.from)) {
            plugs.push_back({cable.from, cable.to, cable.rate});
        }
        if (isNear(cable.to)) {
            plugs.push_back({cable.to, cable.from, cable.rate});
        }
    }
    return plugs;
}

Table<SwitchId, QString> railOfLeaves(const Topology& topology, const Hierarchy& hierarchy)
{
    Table<SwitchId, std::map<QString, int>> votes(topology.switches.size());
    for (const Cable& cable : topology.cables) {
        const SwitchId device = cable.from.switchId();
        const AdapterId adapter = cable.to.adapterId();
        if (device && adapter && topology.adapters[adapter].node) {
            ++votes[device][topology.adapters[adapter].label];
        }
    }
    Table<SwitchId, QString> rails(topology.switches.size());
    for (const SwitchId device : rails.ids()) {
        const GroupId group = hierarchy.groupOfSwitch[device];
        if (!votes[device].empty() && group && hierarchy.groups[group].tier == 0) {
            rails[device] = std::ranges::max_element(votes[device], {}, &std::pair<const QString, int>::second)->first;
        }
    }
    return rails;
}

} // namespace

std::vector<Plug> plugsOf(const Topology& topology, SwitchId device)
{
    std::vector<Plug> plugs = plugsWhere(topology, [device](Port port) { return port.switchId() == device; });
    std::ranges::sort(plugs, {}, &Plug::near);
    return plugs;
}

std::vector<Plug> plugsOf(const Topology& topology, NodeId node)
{
    std::vector<Plug> plugs = plugsWhere(
        topology, [&](Port port) { return port.adapterId() && topology.adapters[port.adapterId()].node == node; });
    std::ranges::stable_sort(plugs, NameOrder(), [&](const Plug& plug) -> QStringView {
        return topology.adapters[plug.near.adapterId()].label;
    });
    return plugs;
}

Rails findRails(const Topology& topology, const Hierarchy& hierarchy)
{
    constexpr qsizetype mostRails = 64;
    const Table<SwitchId, QString> ofLeaf = railOfLeaves(topology, hierarchy);
    Rails rails{QStringList(ofLeaf.begin(), ofLeaf.end()), Table<SwitchId, quint64>(topology.switches.size())};
    rails.names.removeDuplicates();
    rails.names.removeAll(QString());
    std::ranges::sort(rails.names, NameOrder());
    rails.names = rails.names.mid(0, mostRails);

    Table<SwitchId, int> tiers(topology.switches.size());
    int top = 0;
    for (const SwitchId device : tiers.ids()) {
        const GroupId group = hierarchy.groupOfSwitch[device];
        tiers[device] = group ? hierarchy.groups[group].tier : 0;
        top = std::max(top, tiers[device]);
        if (const qsizetype bit = rails.names.indexOf(ofLeaf[device]); bit >= 0) {
            rails.carried[device] = quint64{1} << bit;
        }
    }
    for (int tier = 1; tier <= top; ++tier) {
        for (const Cable& cable : topology.cables) {
            if (cable.from.switchId() && cable.to.switchId()) {
                const std::array ends{cable.from.switchId(), cable.to.switchId()};
                const auto [lower, upper] = std::ranges::minmax(ends, {}, [&tiers](SwitchId id) { return tiers[id]; });
                rails.carried[upper] |= tiers[upper] == tier && tiers[lower] < tier ? rails.carried[lower] : 0;
            }
        }
    }
    return rails;
}

Route routeAmong(const Hierarchy& hierarchy, std::span<const NodeId> nodes)
{
    Table<GroupId, int> beneath(hierarchy.groups.size());
    for (const NodeId node : nodes) {
        for (GroupId group = hierarchy.leafOfNode[node]; group; group = hierarchy.groups[group].parent) {
            ++beneath[group];
        }
    }
    Route route;
    for (const GroupId group : beneath.ids()) {
        if (beneath[group] > 0 && beneath[group] < countOf(nodes)) {
            route.below.push_back(group);
        } else if (beneath[group] > 0
                   && (!route.top || hierarchy.groups[group].tier < hierarchy.groups[route.top].tier)) {
            route.top = group;
        }
    }
    return route;
}

QString oversubscriptionOf(const SwitchGroup& group)
{
    if (group.upGigabits <= 0 || group.downGigabits <= 0) {
        return {};
    }
    return u"%1:1"_s.arg(textLocale().toString(std::round(100 * group.downGigabits / group.upGigabits) / 100));
}

} // namespace rackwright
