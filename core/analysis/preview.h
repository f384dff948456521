#pragma once

#include "core/analysis/cluster.h"

namespace rackwright {

/// The nodes that the policy picks when it may use only `within`; none if the job does not fit there.
[[nodiscard]] NodeList chooseWithin(const Cluster& cluster, const JobRequest& request, Occupancy occupancy,
                                    const NodeList& within);

/// How far these nodes spread, such as "64 nodes in 4 NVLink domains".
[[nodiscard]] QString describeSpread(const Cluster& cluster, const NodeList& nodes);

} // namespace rackwright
