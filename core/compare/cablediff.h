#pragma once

#include "core/base/nodeset.h"
#include "core/model/topology.h"
#include "core/slurm/difference.h"

namespace rackwright {

/// The cables that come, go, move or change their rate. Switches are paired by GUID, else by what they are cabled to,
/// else by name, so one that is renamed or replaced is no change. `laterNodes` gives each earlier node's later self;
/// the cables of a node that comes or goes are left out.
[[nodiscard]] std::vector<Change> compareCables(const Topology& before, const Topology& after,
                                                const Table<NodeId, NodeId>& laterNodes);

} // namespace rackwright
