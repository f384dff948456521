#pragma once

#include "core/cluster/cluster.h"
#include "core/fabric/wiring.h"
#include "core/model/scenario.h"

namespace rackwright {

// The running jobs that have a host on a part of the fabric, or whose traffic may pass through it.
[[nodiscard]] std::vector<JobId> jobsThrough(const Cluster& cluster, const Scenario& scenario, GroupId group);
[[nodiscard]] std::vector<JobId> jobsThrough(const Cluster& cluster, const Scenario& scenario, SwitchId device);
[[nodiscard]] std::vector<JobId> jobsThrough(const Cluster& cluster, const Scenario& scenario, const Plug& cable);

/// The host at its end or, between two switches, those under the lower one.
[[nodiscard]] NodeList nodesBehind(const Cluster& cluster, const Plug& cable);

} // namespace rackwright
