#pragma once

#include "core/fabric/hierarchy.h"

namespace rackwright {

/// Fills in the bundles, and each group's cables and bandwidth up and down.
void sumCables(const Topology& topology, Hierarchy& hierarchy);

} // namespace rackwright
