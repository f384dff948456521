#pragma once

#include "core/model/fragment.h"

/// What Topology= says of nodes. It names blocks and switches of another source, so it is applied after each merge.
namespace rackwright {

/// Before a merge: takes back what applyNodePlaces made, which would else stand against the source that is to come.
void withdrawNodePlaces(Topology& topology);

/// Moves the nodes to their blocks and leaves, as Slurm does. Without a topology file, it makes what it can of the
/// names.
Findings applyNodePlaces(Topology& topology);

} // namespace rackwright
