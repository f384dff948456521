#pragma once

#include "core/base/csvrows.h"

#include <functional>
#include <optional>

namespace rackwright {

struct TableHeading {
    QChar separator = u',';
    QStringList cells;
    int line = 0;
};

/// The first row that `fits`, under any usual separator. Titles and empty rows may come before it.
[[nodiscard]] std::optional<TableHeading> findHeading(QByteArrayView text,
                                                      const std::function<bool(const QStringList& cells)>& fits);

/// The heading of any table: the first of several rows that have as many columns.
[[nodiscard]] std::optional<TableHeading> guessHeading(QByteArrayView text);

/// Without those that repeat the heading, as the pages of a printed table do.
[[nodiscard]] std::vector<CsvRow> rowsBelow(const TableHeading& heading, QByteArrayView text);

/// Such as "Total", "Grand total:" or "Summe Halle A".
[[nodiscard]] bool isTotalLabel(const QString& cell);

/// With ASCII digits for the full-width ones of East Asian keyboards, and without blanks between thousands.
[[nodiscard]] QString plainDigits(const QString& cell);

/// Its letters and digits in lower case: "Position (U)" is "positionu".
[[nodiscard]] QString headingKey(const QString& heading);

} // namespace rackwright
