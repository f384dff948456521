#pragma once

#include "core/simulation/nodepool.h"
#include "core/simulation/run.h"

namespace rackwright::sim {

/// Works out a run's totals, series, waits and positions from its stints, and from how things stood after each pass.
void measure(Run& run, const NodePool& pool, const std::vector<Sample>& states);

} // namespace rackwright::sim
