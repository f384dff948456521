#pragma once

#include "core/simulation/run.h"
#include "views/charts/linechart.h"

namespace rackwright {

enum class RunChart : std::uint8_t { OverTime, Waits, Positions };

[[nodiscard]] QString titleOf(RunChart kind);
/// How to read it.
[[nodiscard]] QString captionOf(RunChart kind);

[[nodiscard]] LineChart* makeRunChart(RunChart kind, const Theme& theme);
/// A line for each run, in these of the theme's colours or else in their order.
void presentRuns(LineChart& chart, RunChart kind, const std::vector<sim::RunPtr>& runs,
                 const std::vector<int>& colours = {});

/// More lines than this cannot be told apart.
constexpr int mostChartedRuns = 4;

} // namespace rackwright
