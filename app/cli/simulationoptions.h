#pragma once

#include "app/cli/invocation.h"
#include "core/analysis/sheets.h"
#include "core/simulation/settings.h"
#include "core/simulation/site.h"
#include <QJsonArray>

namespace rackwright::cli {

struct SimulationInput {
    ClusterPtr cluster;
    NodeList down;
    sim::Recipe recipe;
    sim::RunSettings settings;
    Findings findings; // of the workload's files
};

/// What simulate and sweep share.
[[nodiscard]] QList<QCommandLineOption> simulationOptions();
/// Failures are reported.
[[nodiscard]] std::optional<SimulationInput> readSimulationInput(const Invocation& invocation);

/// In aligned columns, under their titles.
[[nodiscard]] QString tableText(const Sheet& sheet);
/// An object for each row.
[[nodiscard]] QJsonArray tableJson(const Sheet& sheet);

} // namespace rackwright::cli
