#pragma once

#include "core/planning/sheets.h"

#include <QJsonArray>

namespace rackwright::cli {

/// In aligned columns, under their titles.
[[nodiscard]] QString tableText(const Sheet& sheet);
/// An object for each row.
[[nodiscard]] QJsonArray tableJson(const Sheet& sheet);

} // namespace rackwright::cli
