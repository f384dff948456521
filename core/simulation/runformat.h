#pragma once

#include "core/simulation/run.h"

#include <QJsonObject>

namespace rackwright::sim {

[[nodiscard]] QJsonObject toJson(const Totals& totals);
[[nodiscard]] Totals totalsFrom(const QJsonObject& object);
[[nodiscard]] QJsonObject toJson(const RunSettings& settings);

/// The totals, settings, waits and positions, as the command line prints them.
[[nodiscard]] QJsonObject summaryOf(const Run& run);

/// All of it, on one line of a project file.
[[nodiscard]] QByteArray writeRun(const Run& run);
/// Empty if it is damaged.
[[nodiscard]] std::optional<Run> readRun(const QByteArray& text);

} // namespace rackwright::sim
