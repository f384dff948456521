#pragma once

#include "core/model/fragment.h"

namespace rackwright {

/// What `grown` has beyond `before`, to whose lists it was appended, with the switches that it is joined to.
[[nodiscard]] Topology additionIn(Topology grown, const Topology& before);

/// Joins such an addition to a cluster, by the names and GUIDs of those switches. Where a source has a host of the
/// same name by now, the real host stands.
void graft(Fragment& fragment, Topology addition, Origin origin);

} // namespace rackwright
