#pragma once

#include "core/cluster/ledger.h"

namespace rackwright {

enum class NodeStatus : std::uint8_t {
    Free,
    Stranded, // idle, but left over when its domain is cut into segments
    Busy,
    Down,
};

/// What a node, or a GPU, is doing. Each does exactly one of these.
enum class Use : std::uint8_t { InUse, Free, Stranded, Blocked, Reserved, Down, Unknown };

struct Tally {
    int free = 0; // stranded ones included
    int stranded = 0;
    int busy = 0;
    int down = 0;
    int draining = 0; // those down nodes that are finishing a job
    int unknown = 0;  // those busy nodes whose use is unknown

    [[nodiscard]] QString toString() const;
    [[nodiscard]] int total() const { return free + busy + down; }
};

/// What each node is doing in a scenario.
struct Usage {
    Usage() = default;
    /// With a `segment` below 2, no node is stranded.
    Usage(const Cluster& cluster, const Scenario& scenario, int segment);

    [[nodiscard]] Tally tally(std::span<const NodeId> nodes) const;

    /// "free", "stranded", "busy", "blocked", "reserved", "unknown", "drained" or "failed".
    [[nodiscard]] QString stateKeyOf(NodeId node) const;

    /// A drained node is in use until its job ends.
    [[nodiscard]] Use useOf(NodeId node) const;

    [[nodiscard]] bool isAssumedFree(NodeId node) const { return isAssumed && status[node] <= NodeStatus::Stranded; }

    Occupancy occupancy;
    Damage damage;
    NodeSet failed;                       // those down nodes that cannot finish their job
    NodeSet reserved;                     // those busy nodes that are only set aside
    NodeSet setAside;                     // by a reservation, whether or not a job runs there
    NodeSet blocked;                      // those that are idle, but kept from other jobs by one with --exclusive=topo
    NodeSet working;                      // a job is listed on them, or Slurm says that one runs
    NodeSet unknown;                      // those that Slurm does not list, or whose pods could not be listed
    Table<NodeId, std::uint8_t> busyGpus; // a gang may take only some
    int freeGpus = 0;                     // on nodes that take jobs
    Table<NodeId, NodeStatus> status;
    Table<NodeId, JobId> job;
    Table<NodeId, int> report; // into Scenario::reports, preferring a mark, then a reason; -1 for none
    Tally whole;
    bool isAssumed = false; // no source tells what runs on this real cluster, so its nodes only count as free

private:
    Usage(const Cluster& cluster, const Scenario& scenario, const Ledger& ledger, int segment);
    void tellStatesApart(const Scenario& scenario);
    void countGpus(const Topology& topology, const Table<NodeId, Resources>& held);
    void findStranded(const Cluster& cluster, int segment);
};

/// The largest power of two within a block, as training jobs use; 0 when there are no blocks.
[[nodiscard]] int usualSegment(const Cluster& cluster);

} // namespace rackwright
