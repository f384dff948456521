#include "core/analysis/usage.h"

#include <bit>

namespace rackwright {

Usage::Usage(const Cluster& cluster, const Scenario& scenario, int segment)
    : occupancy(cluster.occupancyOf(scenario))
    , status(cluster.topology.nodes.size())
    , job(cluster.topology.nodes.size())
    , report(cluster.topology.nodes.size(), -1)
{
    const auto rankOf = [&scenario](int index) {
        return std::pair(!scenario.reports[index].source, !scenario.reports[index].reason.isEmpty());
    };
    for (int index = 0; index < countOf(scenario.reports); ++index) {
        for (const NodeId node : scenario.reports[index].nodes) {
            report[node] = report[node] < 0 || rankOf(index) >= rankOf(report[node]) ? index : report[node];
        }
    }
    for (const JobId id : scenario.jobs.ids()) {
        for (const NodeId node : scenario.jobs[id].nodes) {
            job[node] = id;
        }
    }
    for (const NodeId node : status.ids()) {
        if (occupancy.down.contains(node)) {
            status[node] = NodeStatus::Down;
        } else if (occupancy.busy.contains(node)) {
            status[node] = NodeStatus::Busy;
        }
    }
    for (const NodeGroup& domain : cluster.domains.groups) {
        // Slurm takes a block's free nodes in name order, so it is the last that are left over.
        int leftOver = domain.isFact() && segment > 1 ? tally(domain.nodes).free % segment : 0;
        for (auto node = domain.nodes.rbegin(); leftOver > 0; ++node) {
            if (status[*node] == NodeStatus::Free) {
                status[*node] = NodeStatus::Stranded;
                --leftOver;
            }
        }
    }
    whole = tally(NodeSet::all(status.size()).toList());
}

Tally Usage::tally(std::span<const NodeId> nodes) const
{
    Tally result;
    for (const NodeId node : nodes) {
        result.busy += status[node] == NodeStatus::Busy ? 1 : 0;
        result.down += status[node] == NodeStatus::Down ? 1 : 0;
        result.stranded += status[node] == NodeStatus::Stranded ? 1 : 0;
    }
    result.free = countOf(nodes) - result.busy - result.down;
    return result;
}

int usualSegment(const Cluster& cluster)
{
    if (cluster.blocks() == nullptr) {
        return 0;
    }
    return static_cast<int>(std::bit_floor(static_cast<unsigned>(cluster.blocks()->effectiveBlockSizes().front())));
}

} // namespace rackwright
