#pragma once

#include "core/fabric/hierarchy.h"

namespace rackwright {

/// The hierarchy of a topology's logical switches. Those with the same children form one group; a node stays with
/// the first leaf that lists it; links that would close a cycle are left out.
[[nodiscard]] Hierarchy buildStatedHierarchy(const Topology& topology);

} // namespace rackwright
