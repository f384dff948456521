#pragma once

#include "core/cluster/cluster.h"

#include <stop_token>

namespace rackwright {

/// Job sizes worth showing for this cluster: powers of two, and the size of a block.
[[nodiscard]] std::vector<int> typicalJobSizes(const Cluster& cluster);

/// For each size, how many plain `-N size` jobs would start in the partition one after another. Empty after a stop.
[[nodiscard]] std::vector<int> countJobsThatFit(const Cluster& cluster, const Occupancy& occupancy,
                                                const std::vector<int>& sizes, const QString& partition = {},
                                                const std::stop_token& stop = {});

} // namespace rackwright
