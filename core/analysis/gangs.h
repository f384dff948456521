#pragma once

#include "core/analysis/cluster.h"

namespace rackwright {

/// A Slurm job, and work that is not listed, take all of a node.
[[nodiscard]] PodRoom podRoomOf(const Cluster& cluster, const Scenario& scenario);
void take(PodRoom& room, const std::vector<Holding>& holdings);

/// The scheduler's own, and what is assumed of the pods that run.
[[nodiscard]] QStringList gangCaveats(const Cluster& cluster, const Scenario& scenario, const GangRequest& request);

/// A request that differs in one respect and would start now, as a job's options.
struct Rewrite {
    QString change; // such as "with 6 pods"
    QString flags;
};

/// For a gang that waits. Those that keep its size come first.
[[nodiscard]] std::vector<Rewrite> findGangRewrites(const Cluster& cluster, const GangRequest& request,
                                                    const PodRoom& room);
/// As a sentence; empty if there are none.
[[nodiscard]] QString describeRewrites(const std::vector<Rewrite>& rewrites);

/// Pods of one node each, in one NVLink domain if they fit there and in slices if not.
[[nodiscard]] GangRequest usualGang(const Cluster& cluster, int pods);

} // namespace rackwright
