#include "views/subject.h"

#include "core/model/quantity.h"

namespace rackwright {

Subject subjectFor(NodeList nodes)
{
    if (nodes.size() <= 1) {
        return nodes.empty() ? Subject() : Subject(nodes.front());
    }
    return nodes;
}

NodeList nodesOf(const Cluster& cluster, const Scenario& scenario, const Subject& subject)
{
    const Hierarchy& hierarchy = cluster.hierarchy;
    const auto under = [&](GroupId group) { return group ? hierarchy.nodesUnder(group) : NodeList(); };
    return std::visit(Visitor{[](std::monostate) { return NodeList(); }, [](NodeId node) { return NodeList{node}; },
                              [&](RackRef rack) { return cluster.racks.groups[rack.group].nodes; },
                              [&](DomainRef domain) { return cluster.domains.groups[domain.group].nodes; }, under,
                              [&](SwitchId device) { return under(hierarchy.groupOfSwitch[device]); },
                              [&](JobId job) { return scenario.jobs[job].nodes; },
                              [](const NodeList& nodes) { return nodes; }},
                      subject);
}

QString nameOf(const Cluster& cluster, const Scenario& scenario, const Subject& subject)
{
    return std::visit(Visitor{[](std::monostate) { return QString(); },
                              [&](NodeId node) { return cluster.topology.nodes[node].name; },
                              [&](RackRef rack) { return cluster.racks.groups[rack.group].name; },
                              [&](DomainRef domain) { return cluster.domains.groups[domain.group].name; },
                              [&](GroupId group) { return cluster.hierarchy.groups[group].name; },
                              [&](SwitchId device) { return cluster.topology.switches[device].name; },
                              [&](JobId job) { return scenario.jobs[job].name; },
                              [](const NodeList& nodes) { return quantity::nodes(countOf(nodes)); }},
                      subject);
}

} // namespace rackwright
