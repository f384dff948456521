#pragma once

#include "core/fabric/disjointsets.h"
#include "core/fabric/switchgraph.h"

#include <span>

namespace rackwright {

/// The leaves from which the tiers are counted. Spines and cores with service hosts are not among them, nor are edge
/// switches that hang on another tier than most do.
[[nodiscard]] std::vector<SwitchId> findMainLeaves(const SwitchGraph& graph);

/// Sets of switches that can reach each other through these leaves alone, or inside one director.
[[nodiscard]] DisjointSets podsOf(const SwitchGraph& graph, std::span<const SwitchId> leaves);

} // namespace rackwright
