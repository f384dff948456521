#pragma once

#include "core/simulation/run.h"
#include "core/simulation/site.h"

namespace rackwright::sim {

/// Works out a run's totals, series, waits and positions from its stints, and from how things stood after each pass.
void measure(Run& run, const Site& site, const std::vector<Sample>& states);

} // namespace rackwright::sim
