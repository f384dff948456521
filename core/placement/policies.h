#pragma once

#include "core/placement/scheduler.h"

namespace rackwright {

/// One way to choose the nodes of a Slurm job that can start.
struct PlacementPolicy {
    QStringView id;
    QString (*title)();
    NodeList (*choose)(const Scheduler& slurm, const JobRequest& request, const Occupancy& occupancy);
};

/// Slurm's own choice. All others are what-ifs, which real Slurm follows only with --nodelist.
extern const PlacementPolicy slurmPlacement;

[[nodiscard]] std::span<const PlacementPolicy* const> placementPolicies();
[[nodiscard]] const PlacementPolicy* findPlacementPolicy(QStringView id);

} // namespace rackwright
