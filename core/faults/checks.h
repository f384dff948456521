#pragma once

#include "core/base/finding.h"
#include "core/fabric/hierarchy.h"

namespace rackwright {

/// What a merged topology lacks or leaves open: unnamed adapters, nodes without a switch or domain, several fabrics;
/// and its faults of cabling and of place.
[[nodiscard]] Findings checkTopology(const Topology& topology, const Hierarchy& hierarchy);

/// The instance ids and addresses that stand for host names, unless a scheduler or a node list has them too.
[[nodiscard]] QStringList unconfirmedNames(const Topology& topology);

} // namespace rackwright
