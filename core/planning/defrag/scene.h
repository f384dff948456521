#pragma once

#include "core/planning/defrag/defrag.h"

namespace rackwright {

/// A running job that may be restarted.
struct Mover {
    JobId id;
    NodeList nodes;
    JobRequest request; // with its size, and with the segments that its nodes show if its options name none
};

/// What both ways of planning a defragmentation start from.
struct DefragScene {
    DefragScene(const Cluster& site, const Scenario& scenario, const JobRequest& wanted);

    /// With these movers gone.
    [[nodiscard]] Occupancy occupancyWithout(const std::vector<int>& lifted) const;
    /// A plan of these moves, if Slurm starts the job after them.
    [[nodiscard]] DefragPlan planOf(const std::vector<std::pair<int, NodeList>>& destinations) const;

    const Cluster& cluster;
    JobRequest request;
    std::span<const NodeList> units; // blocks or leaves
    Table<NodeId, int> unitOfNode;   // -1 outside them
    std::vector<Mover> movers;
    Occupancy fixed;            // without any mover
    int smallestPassedOver = 0; // of the movable jobs that are not movers; the cluster's size if there is none
};

/// For jobs of any shape, under any plugin: lifts jobs unit by unit until Slurm finds room, and lets Slurm place them
/// again.
[[nodiscard]] DefragPlan planByLifting(const DefragScene& scene, const std::stop_token& stop);

} // namespace rackwright
