#pragma once

#include "core/base/finding.h"
#include "core/model/topology.h"

namespace rackwright {

/// Adds the switches, adapters and cables of `from`, whose adapters already refer to the nodes of `into`. Devices are
/// joined by GUID or, if one side has none, by name. The findings have no file.
Findings mergeFabric(Topology& into, const Topology& from, const Table<SourceId, SourceId>& sourceIds);

} // namespace rackwright
