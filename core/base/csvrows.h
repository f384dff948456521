#pragma once

#include <QStringList>

#include <vector>

namespace rackwright {

struct CsvRow {
    QStringList cells; // trimmed
    int line = 0;
    bool isUnfinished = false; // the text ends within its quotes
};

/// The rows that have any text. A separator within a host list's brackets stays in its cell, even without quotes.
[[nodiscard]] std::vector<CsvRow> splitCsv(const QString& text, QChar separator);

} // namespace rackwright
