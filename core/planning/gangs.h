#pragma once

#include "core/planning/alternatives.h"

namespace rackwright {

/// Why a StrictFIFO queue keeps a gang behind a listed one that cannot start; empty if it does not. `own` is the gang
/// itself, if the scenario has it.
[[nodiscard]] QString blockageOfQueue(const Cluster& cluster, const Scenario& scenario, const GangRequest& request,
                                      const PodRoom& room, JobId own);

/// The scheduler's own, and what is assumed of the pods that run.
[[nodiscard]] QStringList gangCaveats(const Cluster& cluster, const Scenario& scenario, const GangRequest& request);

/// The flavors and the ClusterQueue whose quota a new gang with these holdings takes; empty if no source tells.
[[nodiscard]] QString describeAdmission(const Cluster& cluster, const Scenario& scenario, const GangRequest& request,
                                        const std::vector<Holding>& holdings);

/// For a gang that waits. Those that keep its size come first.
[[nodiscard]] std::vector<Alternative> findGangAlternatives(const Cluster& cluster, const GangRequest& given,
                                                            const PodRoom& room);

/// Pods of one node each, in one NVLink domain if they fit there and in slices if not.
[[nodiscard]] GangRequest usualGang(const Cluster& cluster, int pods);

} // namespace rackwright
