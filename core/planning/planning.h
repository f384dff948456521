#pragma once

#include "core/cluster/ledger.h"
#include "core/placement/policies.h"

namespace rackwright {

/// The nodes that it has or asks for; of a gang that waits, the pods.
[[nodiscard]] int sizeOf(const Cluster& cluster, const Job& job);

/// Places each waiting job that fits, in the order of the list. Returns how many did.
int placeQueue(const Cluster& cluster, Scenario& scenario, const PlacementPolicy& policy = slurmPlacement);

[[nodiscard]] QString whyItWaits(const Cluster& cluster, const Scenario& scenario, const Job& job);

/// The job at another size, which for a gang counts pods.
/// A running one keeps as many of its nodes as Slurm's rules allow.
[[nodiscard]] Parsed<Job> resizeJob(const Cluster& cluster, const Scenario& scenario, JobId job, int nodes);

struct Swap {
    NodeId out;
    NodeId spare;
};

/// For each of these nodes of a job, a free one in its block and, if racks are known, its rack. Nodes without a spare
/// are left out.
[[nodiscard]] std::vector<Swap> findSpares(const Cluster& cluster, const Occupancy& occupancy, const Job& job,
                                           const NodeList& nodes);
void applySwaps(Job& job, const std::vector<Swap>& swaps);

/// The command that submits this job. A pinned one names its nodes. Empty unless the job is Slurm's.
[[nodiscard]] QString sbatchLine(const Cluster& cluster, const Job& job);

} // namespace rackwright
