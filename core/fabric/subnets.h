#pragma once

#include "core/fabric/switchgraph.h"

namespace rackwright {

/// Subnets, sorted into fabrics. Subnets that group the same hosts in the same way are planes of one fabric.
/// A fabric whose hosts mostly have a faster one, as with storage, is secondary and schedules only hosts that have
/// no other.
struct Fabrics {
    std::vector<int> fabricOfSubnet;
    std::vector<char> isSecondary;   // by fabric
    Table<NodeId, int> fabricOfNode; // the one that schedules it, if it has a cable to any
};

/// The fabric of `chosen`, if there is one, counts as the fastest.
[[nodiscard]] Fabrics sortSubnets(const SwitchGraph& graph, SwitchId chosen);

} // namespace rackwright
