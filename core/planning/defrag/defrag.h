#pragma once

#include "core/cluster/cluster.h"

#include <stop_token>

namespace rackwright {

/// A running job restarts on these nodes. All of its nodes count as moved, even those that it keeps.
struct Move {
    JobId job;
    NodeList to;
};

enum class DefragOutcome : std::uint8_t { NotNeeded, Found, NotFound, Impossible };

struct DefragPlan {
    DefragOutcome outcome = DefragOutcome::NotFound;
    std::vector<Move> moves;
    NodeList nodes; // that Slurm then gives the job
    int movedNodes = 0;
    int lowerBound = 0; // no plan moves fewer nodes
    QString reason;     // why there is none

    [[nodiscard]] bool isMinimal() const { return !nodes.empty() && movedNodes <= lowerBound; }
    [[nodiscard]] QString summary() const;
};

/// The restarts that let a job start, with the fewest nodes moved. Each moved job keeps its size and its segments.
[[nodiscard]] DefragPlan planDefragmentation(const Cluster& cluster, const Scenario& scenario,
                                             const JobRequest& request, const std::stop_token& stop = {});

void applyMoves(Scenario& scenario, const std::vector<Move>& moves);

} // namespace rackwright
