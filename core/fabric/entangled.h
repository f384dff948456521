#pragma once

#include "core/fabric/overlap.h"

namespace rackwright {

/// Joins the groups that are no units: most of their items, or a quarter of their cables, also lead to other groups, as
/// when every leaf is cabled to all of several directors. Such a group also joins a unit whose items send it a tenth of
/// their cables. `isTop` says of each switch whether it has none above it; there it joins a unit in any case, as the
/// two would otherwise get a made-up top.
void joinEntangled(OverlapGroups& groups, const std::vector<ReachList>& switches, const std::vector<char>& isTop);

} // namespace rackwright
