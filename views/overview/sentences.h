#pragma once

#include "core/model/records.h"
#include "views/state/viewstate.h"

namespace rackwright {

/// How much is in use, and the largest waste.
[[nodiscard]] QString describeUse(const ViewState& state);

/// Its nodes, racks, NVLink domains and fabric.
[[nodiscard]] QString describeShape(const Cluster& cluster);

/// How a figure has changed since the sample before the latest. Without a use, it is the cluster's
/// size. Empty if the samples do not tell.
[[nodiscard]] QString describeChange(const ViewState& state, std::span<const UsageSample> samples,
                                     std::optional<Use> use);

} // namespace rackwright
