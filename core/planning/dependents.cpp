#include "core/planning/dependents.h"

#include <algorithm>

namespace rackwright {
namespace {

NodeId hostAt(const Topology& topology, Port port)
{
    return port.adapterId() ? topology.adapters[port.adapterId()].node : NodeId();
}

template <typename Depends>
std::vector<JobId> jobsWhere(const Scenario& scenario, Depends depends)
{
    std::vector<JobId> jobs;
    for (const JobId id : scenario.jobs.ids()) {
        if (scenario.jobs[id].isPlaced() && depends(scenario.jobs[id].nodes)) {
            jobs.push_back(id);
        }
    }
    return jobs;
}

bool passesThrough(const Hierarchy& hierarchy, const NodeList& nodes, GroupId group)
{
    const Route route = routeAmong(hierarchy, nodes);
    return route.top == group || std::ranges::count(route.below, group) > 0;
}

} // namespace

std::vector<JobId> jobsThrough(const Cluster& cluster, const Scenario& scenario, GroupId group)
{
    const NodeSet under(cluster.topology.nodes.size(), cluster.hierarchy.nodesUnder(group));
    return jobsWhere(scenario, [&](const NodeList& nodes) {
        return under.countAmong(nodes) > 0 && passesThrough(cluster.hierarchy, nodes, group);
    });
}

std::vector<JobId> jobsThrough(const Cluster& cluster, const Scenario& scenario, SwitchId device)
{
    NodeSet cabled(cluster.topology.nodes.size());
    for (const Plug& plug : plugsOf(cluster.topology, device)) {
        if (const NodeId host = hostAt(cluster.topology, plug.far)) {
            cabled.insert(host);
        }
    }
    const GroupId group = cluster.hierarchy.groupOfSwitch[device];
    const bool isAboveLeaves = group && cluster.hierarchy.groups[group].tier > 0;
    return jobsWhere(scenario, [&](const NodeList& nodes) {
        return cabled.countAmong(nodes) > 0 || (isAboveLeaves && passesThrough(cluster.hierarchy, nodes, group));
    });
}

std::vector<JobId> jobsThrough(const Cluster& cluster, const Scenario& scenario, const Plug& cable)
{
    const NodeSet behind(cluster.topology.nodes.size(), nodesBehind(cluster, cable));
    const bool endsAtHost = cable.near.adapterId() || cable.far.adapterId();
    return jobsWhere(scenario, [&](const NodeList& nodes) {
        const int inside = behind.countAmong(nodes);
        return inside > 0 && (endsAtHost || inside < countOf(nodes));
    });
}

NodeList nodesBehind(const Cluster& cluster, const Plug& cable)
{
    const Hierarchy& hierarchy = cluster.hierarchy;
    GroupId lower;
    for (const Port end : {cable.near, cable.far}) {
        if (end.adapterId()) {
            const NodeId host = hostAt(cluster.topology, end);
            return host ? NodeList{host} : NodeList();
        }
        const GroupId group = hierarchy.groupOfSwitch[end.switchId()];
        lower = group && (!lower || hierarchy.groups[group].tier < hierarchy.groups[lower].tier) ? group : lower;
    }
    return lower ? hierarchy.nodesUnder(lower) : NodeList();
}

} // namespace rackwright
