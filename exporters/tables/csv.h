#pragma once

#include "core/planning/sheets.h"

namespace rackwright {

/// UTF-8 with a byte-order mark, so that spreadsheets read it as such. Text that one would take for a formula gets a
/// leading apostrophe. Cells are made in English.
[[nodiscard]] QByteArray writeCsv(const Sheet& sheet);
/// For a sheet that holds its cells, and so must be made in English.
[[nodiscard]] QByteArray writeCsv(const std::function<Sheet()>& make);

/// The rows of such a file, with the headings first and every cell as it stands. Empty if it is not CSV.
[[nodiscard]] QList<QStringList> readCsv(const QByteArray& bytes);

/// One cell of that.
[[nodiscard]] QString csvField(const QVariant& cell);

} // namespace rackwright
