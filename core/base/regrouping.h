#pragma once

#include "core/base/ids.h"

namespace rackwright {

/// For each thing, the number of its group; -1 for none.
using Partitioning = std::vector<int>;

/// Pairs the groups of two partitionings of the same things by the members that they share, most first, whatever they
/// are called. Returns the things that are in a group in both, but not in a pair.
[[nodiscard]] std::vector<int> strayMembers(const Partitioning& before, const Partitioning& after);

} // namespace rackwright
