#pragma once

#include "core/simulation/workload.h"

namespace rackwright::sim {

enum class SimPolicy : std::uint8_t { None, BestFit, Slurm, Pack };

/// "none", "best-fit", "slurm" and "pack", in that order.
[[nodiscard]] QStringList policyKeys();
[[nodiscard]] inline QString policyKey(SimPolicy policy)
{
    return policyKeys().at(static_cast<int>(policy));
}
/// What it does, and whether Slurm has it.
[[nodiscard]] QString describePolicy(SimPolicy policy);

struct RunSettings {
    SimPolicy policy = SimPolicy::Slurm;
    SegmentRules segments;
    Seconds from = 0;  // of the measured window
    Seconds until = 0; // 0 to run until the last job ends
    int backfillDepth = 500;
    int spares = -1; // kept idle in each unit; 0 to swap in any free node there, and -1 to requeue the job instead
    bool defragments = false;
    Seconds restartCost = 0;

    /// The policy, and whatever else is not as usual.
    [[nodiscard]] QString title() const;
};

} // namespace rackwright::sim
