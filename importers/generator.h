#pragma once

#include "core/model/fragment.h"
#include "importers/catalogue.h"

namespace rackwright {

constexpr int mostGeneratedRacks = 10'000;

/// Builds racks, NVLink domains and fabric from a design. Name order runs rack by rack.
[[nodiscard]] Result<Fragment> generateCluster(const SystemDesign& system, int racks);

} // namespace rackwright
