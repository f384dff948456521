#include "views/state/subject.h"

#include "core/base/quantity.h"
#include "core/planning/dependents.h"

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
                              [&](const Plug& cable) { return nodesBehind(cluster, cable); },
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
                              [&](const Plug& cable) { return cluster.topology.placeOf(cable.near); },
                              [&](JobId job) { return scenario.jobs[job].name; },
                              [](const NodeList& nodes) { return quantity::nodes(countOf(nodes)); }},
                      subject);
}

Subject carriedOver(const Subject& subject, SubjectScene before, SubjectScene after)
{
    if (const JobId* id = std::get_if<JobId>(&subject)) {
        const Table<JobId, Job>& jobs = after.scenario.jobs;
        const Job& job = before.scenario.jobs[*id];
        if (std::ranges::equal(jobs, before.scenario.jobs, {}, &Job::name, &Job::name)) {
            return subject;
        }
        const auto same = job.id.isEmpty() ? std::ranges::find(jobs, job) : std::ranges::find(jobs, job.id, &Job::id);
        return same == jobs.end() ? Subject() : Subject(JobId(static_cast<int>(same - jobs.begin())));
    }
    if (&before.cluster == &after.cluster) {
        return subject;
    }
    if (std::holds_alternative<Plug>(subject)) {
        return {};
    }
    const auto namesake = [name = nameOf(before.cluster, before.scenario, subject)](const auto& things,
                                                                                    auto wrap) -> Subject {
        for (const auto id : things.ids()) {
            if (things[id].name == name) {
                return wrap(id);
            }
        }
        return {};
    };
    const Subject named = std::visit(
        Visitor{
            [&](RackRef) { return namesake(after.cluster.racks.groups, [](NodeGroupId id) { return RackRef{id}; }); },
            [&](DomainRef) {
                return namesake(after.cluster.domains.groups, [](NodeGroupId id) { return DomainRef{id}; });
            },
            [&](GroupId) { return namesake(after.cluster.hierarchy.groups, std::identity()); },
            [&](SwitchId) { return namesake(after.cluster.topology.switches, std::identity()); },
            [](const auto&) { return Subject(); }},
        subject);
    NodeList kept;
    for (const NodeId node : nodesOf(before.cluster, before.scenario, subject)) {
        kept.push_back(after.cluster.topology.findNode(before.cluster.topology.nodes[node].name));
    }
    std::erase(kept, NodeId());
    return isNothing(named) ? subjectFor(std::move(kept)) : named;
}

} // namespace rackwright
