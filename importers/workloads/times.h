#pragma once

#include "core/simulation/workload.h"

namespace rackwright::sim {

/// Seconds since 1970, if the text has a year and a time of day, and leaves no doubt about the month. Without a zone
/// it counts as UTC, so that the result does not depend on where it is read.
[[nodiscard]] std::optional<Seconds> momentOf(const QString& text);

/// sacct's [[DAYS-]HH:]MM:SS, or "2 days 01:00:00" as pandas saves it.
[[nodiscard]] std::optional<Seconds> spanOf(const QString& text);

/// Whether this is how sacct shows a time that has not come.
[[nodiscard]] bool isNoMoment(const QString& text);

} // namespace rackwright::sim
