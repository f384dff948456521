#pragma once

#include "core/analysis/cluster.h"

namespace rackwright {

enum class NodeStatus : std::uint8_t {
    Free,
    Stranded, // idle, but left over when its domain is cut into segments
    Busy,
    Down,
};

struct Tally {
    int free = 0; // stranded ones included
    int stranded = 0;
    int busy = 0;
    int down = 0;

    [[nodiscard]] int total() const { return free + busy + down; }
};

/// What each node is doing in a scenario.
struct Usage {
    Usage() = default;
    /// With a `segment` below 2, no node is stranded.
    Usage(const Cluster& cluster, const Scenario& scenario, int segment);

    [[nodiscard]] Tally tally(std::span<const NodeId> nodes) const;

    Occupancy occupancy;
    Table<NodeId, NodeStatus> status;
    Table<NodeId, JobId> job;
    Table<NodeId, int> report; // into Scenario::reports, preferring a mark, then a reason; -1 for none
    Tally whole;
};

/// The largest power of two within a block, as training jobs use; 0 when there are no blocks.
[[nodiscard]] int usualSegment(const Cluster& cluster);

} // namespace rackwright
