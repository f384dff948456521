#pragma once

#include "core/cluster/cluster.h"
#include "core/simulation/run.h"

namespace rackwright {

struct ScenarioView {
    ClusterPtr cluster;
    Scenario scenario;
};

/// A PDF on the first scenario's capacity, in plain words, with the figures of the others beside its own, and
/// the latest runs.
[[nodiscard]] QByteArray writeCapacityReport(const QString& title, const std::vector<ScenarioView>& scenarios,
                                             int segment, const QDateTime& now,
                                             const std::vector<sim::RunPtr>& runs = {});

} // namespace rackwright
