#include "core/placement/slurmpolicy.h"

#include "core/model/hostlist.h"
#include "core/model/quantity.h"
#include "core/model/tr.h"
#include "core/placement/blockpolicy.h"
#include "core/placement/treepolicy.h"

#include <algorithm>

namespace rackwright {
namespace {

NodeList findNodes(const Topology& topology, const QStringList& names, QStringList& unknown)
{
    NodeList nodes;
    for (const QString& name : names) {
        if (const NodeId node = topology.findNode(name)) {
            nodes.push_back(node);
        } else {
            unknown.push_back(name);
        }
    }
    std::ranges::sort(nodes);
    return nodes;
}

NodeList outside(const NodeList& nodes, const NodeSet& set)
{
    NodeList rest = nodes;
    std::erase_if(rest, [&set](NodeId node) { return set.contains(node); });
    return rest;
}

} // namespace

Parsed<Demand> SlurmPolicy::resolve(const JobRequest& request) const
{
    if (request.segment > 0 && request.nodes > request.segment && request.nodes % request.segment != 0) {
        return {std::nullopt, Tr::tr("The node count, %1, is not a multiple of the segment size, %2.")
                                  .arg(request.nodes)
                                  .arg(request.segment)};
    }
    QStringList unknown;
    Demand demand{request, findNodes(m_topology, request.nodeList, unknown), NodeSet::all(m_topology.nodes.size())};
    const NodeList excluded = findNodes(m_topology, request.exclude, unknown);
    if (!unknown.isEmpty()) {
        return {std::nullopt, Tr::tr("The cluster has no node called %1.").arg(briefHostList(unknown))};
    }
    demand.allowed.erase(excluded);
    if (const NodeList both = outside(demand.named, demand.allowed); !both.empty()) {
        return {std::nullopt,
                Tr::tr("Both --nodelist and --exclude name %1.").arg(briefHostList(m_topology.namesOf(both)))};
    }
    if (countOf(demand.named) > request.nodes) { // a longer list is a pool to choose from
        demand.allowed = NodeSet(m_topology.nodes.size(), std::exchange(demand.named, {}));
    }
    return {std::move(demand)};
}

NodeSet SlurmPolicy::freeNodes(const Demand& demand, const Occupancy& occupancy) const
{
    NodeSet free = demand.allowed.without(occupancy.busy).without(occupancy.down);
    removeShared(demand.request, occupancy.busy, free);
    return free;
}

Attempt SlurmPolicy::search(const Demand& demand, NodeSet free) const
{
    if (free.countAmong(demand.named) < countOf(demand.named)) {
        return {};
    }
    for (int remaining = free.count(); remaining >= demand.request.nodes;) {
        if (demand.request.nodes == 1) {
            return {Attempt::Outcome::Found, {demand.named.empty() ? free.first() : demand.named.front()}};
        }
        Attempt result = attempt(demand, free);
        if (result.outcome == Attempt::Outcome::DeadGroup) {
            remaining -= free.countAmong(result.nodes);
            free.erase(result.nodes);
            continue;
        }
        if (result.outcome != Attempt::Outcome::DeadEnd) {
            std::ranges::sort(result.nodes);
            return result;
        }
        if (result.nodes.empty()) {
            result.nodes.push_back(free.first());
        }
        std::erase_if(result.nodes, [&demand](NodeId node) { return std::ranges::binary_search(demand.named, node); });
        if (result.nodes.empty()) {
            break;
        }
        free.erase(std::ranges::min(result.nodes));
        --remaining;
    }
    return {};
}

NodeList SlurmPolicy::choose(const JobRequest& request, const Occupancy& occupancy) const
{
    const Parsed<Demand> demand = resolve(request);
    if (!demand.value) {
        return {};
    }
    Attempt result = search(*demand.value, freeNodes(*demand.value, occupancy));
    return result.outcome == Attempt::Outcome::Found && holdReason(request, result.nodes).isEmpty()
               ? std::move(result.nodes)
               : NodeList();
}

QString SlurmPolicy::whyNot(const Demand& demand, const NodeSet& free) const
{
    if (const NodeList taken = outside(demand.named, free); !taken.empty()) {
        return Tr::tr("Not every node of --nodelist is free: %1.").arg(briefHostList(m_topology.namesOf(taken)));
    }
    if (free.count() < demand.request.nodes) {
        return Tr::tr("It needs %1, and can have only %2.")
            .arg(quantity::nodes(demand.request.nodes), quantity::number(free.count()));
    }
    return explain(demand, free);
}

Placement SlurmPolicy::place(const JobRequest& request, const Occupancy& occupancy) const
{
    const Parsed<Demand> resolved = resolve(request);
    if (!resolved.value) {
        return {PlacementState::Rejected, {}, resolved.error};
    }
    const Demand& demand = *resolved.value;
    if (request.nodes > m_topology.nodes.size()) {
        return {PlacementState::Pending,
                {},
                Tr::tr("It needs %1 and the cluster has %2, so it would wait for ever.")
                    .arg(quantity::nodes(request.nodes), quantity::number(m_topology.nodes.size()))};
    }
    const NodeSet free = freeNodes(demand, occupancy);
    Attempt now = search(demand, free);
    if (now.outcome == Attempt::Outcome::Crash) {
        return {PlacementState::Rejected,
                {},
                Tr::tr("This job crashes slurmctld 26.05.5, because the tree's leaves lie at different depths.")};
    }
    if (now.outcome == Attempt::Outcome::Found) {
        const QString hold = holdReason(request, now.nodes);
        return hold.isEmpty() ? Placement{PlacementState::Placed, std::move(now.nodes), {}}
                              : Placement{PlacementState::Pending, {}, hold};
    }
    const auto fits = [&](const NodeSet& nodes) { return search(demand, nodes).outcome == Attempt::Outcome::Found; };
    const NodeSet up = demand.allowed.without(occupancy.down);
    if (occupancy.down.countAmong(demand.named) > 0 || fits(demand.allowed)
        || (up.without(occupancy.busy).count() >= request.nodes && fits(up))) {
        return {PlacementState::Pending, {}, whyNot(demand, free)};
    }
    return {PlacementState::Rejected,
            {},
            Tr::tr("It would not fit even an empty cluster. %1").arg(whyNot(demand, demand.allowed))};
}

std::vector<NodeList> resolveEntries(const Topology& topology, const SlurmTopology& slurm)
{
    std::vector<NodeList> members;
    members.reserve(slurm.entries.size());
    QStringList unknown;
    for (const SlurmEntry& entry : slurm.entries) {
        members.push_back(findNodes(topology, entry.nodeNames(), unknown));
    }
    return members;
}

std::unique_ptr<Policy> makeSlurmPolicy(const Topology& topology, const SlurmTopology& slurm)
{
    if (slurm.plugin == Plugin::Block) {
        return std::make_unique<BlockPolicy>(topology, slurm);
    }
    return std::make_unique<TreePolicy>(topology, slurm);
}

} // namespace rackwright
