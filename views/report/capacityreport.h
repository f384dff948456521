#pragma once

#include "core/analysis/cluster.h"

namespace rackwright {

struct ScenarioView {
    ClusterPtr cluster;
    Scenario scenario;
};

/// A PDF on the first scenario's capacity, in plain words, with the figures of the others beside its own.
[[nodiscard]] QByteArray writeCapacityReport(const QString& title, const std::vector<ScenarioView>& scenarios,
                                             int segment, const QDateTime& now);

} // namespace rackwright
