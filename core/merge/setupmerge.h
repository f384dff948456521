#pragma once

#include "core/model/topology.h"

namespace rackwright {

/// Adds another source's settings and partitions. Its nodes must be those of `into` already, and `sourceIds` tells
/// where its sources are there.
void mergeSlurmSetup(Topology& into, const SlurmSetup& stated, const Table<SourceId, SourceId>& sourceIds);

} // namespace rackwright
