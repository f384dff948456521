#pragma once

#include "core/base/finding.h"
#include "core/fabric/hierarchy.h"

namespace rackwright {

/// Such as "spine: 458 nodes, 666 switches, 1.6 Tb/s a node, from compute.txt".
[[nodiscard]] QString describeFabric(const Topology& topology, const Hierarchy& hierarchy, const FabricSummary& fabric);

/// The value for Topology::schedulingSwitch that picks the fabric of this switch, switch group or source.
[[nodiscard]] Parsed<QString> switchOfFabric(const Topology& topology, const QString& name);

} // namespace rackwright
