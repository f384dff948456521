#pragma once

#include "core/fabric/switchgraph.h"

namespace rackwright {

/// Each switch's tier, 0 for a leaf. A dump does not give them, and distance from the hosts is not enough:
/// hosts also sit on spines, and leaves may have no hosts.
[[nodiscard]] Table<SwitchId, int> findTiers(const SwitchGraph& graph);

} // namespace rackwright
