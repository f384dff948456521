#pragma once

#include "core/simulation/nodepool.h"
#include "core/simulation/run.h"

#include <stop_token>

namespace rackwright::sim {

/// Runs the workload first come, first served, with EASY backfill; docs/simulation.md has the rules. The same input
/// always gives the same run. It is empty after a stop, or with an error.
[[nodiscard]] Result<Run> simulate(const NodePool& pool, Workload workload, const RunSettings& settings,
                                   const std::stop_token& stop = {});

/// Why the pool cannot be run so, or nothing.
[[nodiscard]] QString settingsFault(const NodePool& pool, const RunSettings& settings);

} // namespace rackwright::sim
