#include "core/placement/pluginmodel.h"

#include "core/base/hostlist.h"
#include "core/base/quantity.h"
#include "core/base/tr.h"
#include "core/placement/blockplugin.h"
#include "core/placement/flatplugin.h"
#include "core/placement/treeplugin.h"

#include <algorithm>

namespace rackwright {
namespace {

NodeList findNodes(const Topology& topology, const QStringList& names, QStringList& unknown)
{
    NodeList nodes;
    for (const QString& name : names) {
        // Names mostly come in order, which saves the search.
        const NodeId next(nodes.empty() ? 0 : nodes.back().index + 1);
        if (const NodeId node = next.index < topology.nodes.size() && topology.nodes[next].name == name
                                    ? next
                                    : topology.findNode(name)) {
            nodes.push_back(node);
        } else {
            unknown.push_back(name);
        }
    }
    std::ranges::sort(nodes);
    nodes.erase(std::ranges::unique(nodes).begin(), nodes.end());
    return nodes;
}

NodeList outside(const NodeList& nodes, const NodeSet& set)
{
    NodeList rest = nodes;
    std::erase_if(rest, [&set](NodeId node) { return set.contains(node); });
    return rest;
}

} // namespace

QString checkNodeNames(const Topology& topology, const JobRequest& request)
{
    QStringList unknown;
    const NodeList named = findNodes(topology, request.nodeList, unknown);
    const NodeList excluded = findNodes(topology, request.exclude, unknown);
    if (!unknown.isEmpty()) {
        return Tr::tr("The cluster has no node called %1.").arg(briefHostList(unknown));
    }
    NodeList both;
    std::ranges::set_intersection(named, excluded, std::back_inserter(both));
    return both.empty() ? QString()
                        : Tr::tr("Both --nodelist and --exclude name %1.").arg(briefHostList(topology.namesOf(both)));
}

Parsed<Demand> PluginModel::resolve(const JobRequest& request, const NodeSet& eligible) const
{
    if (const QString fault = checkNodeNames(m_topology, request); !fault.isEmpty()) {
        return {std::nullopt, fault};
    }
    QStringList unknown;
    Demand demand{request, findNodes(m_topology, request.nodeList, unknown), eligible};
    if (const NodeList foreign = outside(demand.named, eligible); !foreign.empty()) {
        return {std::nullopt, Tr::tr("--nodelist names nodes outside the partition, or with too few GPUs: %1.")
                                  .arg(briefHostList(m_topology.namesOf(foreign)))};
    }
    demand.allowed.erase(findNodes(m_topology, request.exclude, unknown));
    if (countOf(demand.named) > request.nodes) { // a longer list is a pool to choose from
        demand.allowed = NodeSet(m_topology.nodes.size(), std::exchange(demand.named, {}));
    }
    return {std::move(demand)};
}

NodeSet PluginModel::freeNodes(const Demand& demand, const Occupancy& occupancy) const
{
    NodeSet free = demand.allowed.without(occupancy.busy).without(occupancy.down);
    removeShared(demand.request, occupancy.busy, free);
    return free;
}

Attempt PluginModel::search(const Demand& demand, NodeSet free) const
{
    for (int remaining = free.count();
         remaining >= demand.request.nodes && free.countAmong(demand.named) == countOf(demand.named);) {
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

NodeList PluginModel::choose(const JobRequest& request, const NodeSet& eligible, const Occupancy& occupancy) const
{
    const Parsed<Demand> demand = resolve(request, eligible);
    if (!demand.value) {
        return {};
    }
    Attempt result = search(*demand.value, freeNodes(*demand.value, occupancy));
    return result.outcome == Attempt::Outcome::Found && holdReason(request, result.nodes).isEmpty()
               ? std::move(result.nodes)
               : NodeList();
}

QString PluginModel::whyNot(const Demand& demand, const NodeSet& free) const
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

Placement PluginModel::place(const JobRequest& request, const NodeSet& eligible, const Occupancy& occupancy) const
{
    const Parsed<Demand> resolved = resolve(request, eligible);
    if (!resolved.value) {
        return {PlacementState::Rejected, {}, resolved.error};
    }
    const Demand& demand = *resolved.value;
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

std::unique_ptr<PluginModel> makePluginModel(const Topology& topology, const SlurmTopology& slurm)
{
    if (slurm.plugin == Plugin::Block) {
        return std::make_unique<BlockPlugin>(topology, slurm);
    }
    if (slurm.plugin == Plugin::Flat) {
        return std::make_unique<FlatPlugin>(topology);
    }
    return slurm.plugin == Plugin::Tree ? std::make_unique<TreePlugin>(topology, slurm) : nullptr;
}

} // namespace rackwright
