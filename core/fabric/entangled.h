#pragma once

#include "core/fabric/overlap.h"

namespace rackwright {

/// Joins the groups that are no units: a quarter or more of the cables of their items lead to other groups, as when
/// every leaf is cabled to all of several directors. `isTop` says of each switch whether it has none above it. There,
/// such a group also joins one that is a unit, as the two would otherwise get a made-up top. On any tier, it
/// joins a unit whose own items send it a tenth of their cables.
void joinEntangled(OverlapGroups& groups, const std::vector<ReachList>& switches, const std::vector<char>& isTop);

} // namespace rackwright
