#pragma once

#include "core/fabric/hierarchy.h"
#include "core/model/scenario.h"
#include "core/slurm/difference.h"

namespace rackwright {

struct Drift {
    std::vector<Change> changes;
    QStringList compared; // what both sides know: "nodes", "leaves", "tiers", "domains", "racks", "cables", "plan"

    /// Such as "3 changes, in nodes, leaves and cables".
    [[nodiscard]] QString summary() const;
};

/// One side of a comparison.
struct Side {
    const Topology& topology;
    const Hierarchy& hierarchy;
};

/// What differs in meaning. Leaves, domains and racks are paired by their nodes, whatever they are called, and what
/// only one side knows is not compared. A cabling plan on one side is held against the cables of the other.
[[nodiscard]] Drift compareClusters(Side before, Side after);

/// Adds to each change the running jobs that it affects: those on its hosts, and those whose traffic crosses its
/// switches. The scenario is over `side`.
void addAffectedJobs(std::vector<Change>& changes, Side side, const Scenario& scenario);

} // namespace rackwright
