#pragma once

#include "core/analysis/sheets.h"

namespace rackwright {

/// UTF-8 with a byte-order mark, so that spreadsheets read it as such. Text that one would take for a formula gets a
/// leading apostrophe.
[[nodiscard]] QByteArray writeCsv(const Sheet& sheet);

/// One cell of that.
[[nodiscard]] QString csvField(const QVariant& cell);

} // namespace rackwright
