#pragma once

#include "core/simulation/settings.h"
#include "core/simulation/site.h"

namespace rackwright {

/// What the form asks for. Files are named here and read later, off the GUI thread.
struct SimulationOrder {
    ClusterPtr cluster;
    NodeList down;
    sim::Recipe recipe;
    QString workloadPath;
    int coresPerNode = 0;
    QString failuresPath;
    sim::RunSettings settings;
    std::vector<sim::SimPolicy> policies;
    int seed = 1;

    /// With the files' contents.
    [[nodiscard]] Result<sim::Recipe> readRecipe() const;
};

} // namespace rackwright
