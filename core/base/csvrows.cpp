#include "core/base/csvrows.h"

#include "core/base/inputlimits.h"

#include <algorithm>
#include <utility>

namespace rackwright {
namespace {

/// Trims the last row, or drops it if it has no text.
void finishRow(std::vector<CsvRow>& rows)
{
    for (QString& cell : rows.back().cells) {
        cell = cell.trimmed();
    }
    if (std::ranges::all_of(rows.back().cells, &QString::isEmpty)) {
        rows.pop_back();
    }
}

} // namespace

std::vector<CsvRow> splitCsv(const QString& text, QChar separator)
{
    std::vector<CsvRow> rows{{{QString()}, 1}};
    int line = 1;
    bool inQuotes = false;
    bool inBrackets = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar character = text[at];
        QString& cell = rows.back().cells.back();
        line += character == u'\n' ? 1 : 0;
        if (character == u'"' && inQuotes && at + 1 < text.size() && text[at + 1] == u'"') {
            cell += text[++at];
        } else if (character == u'"' && (inQuotes || QStringView(cell).trimmed().isEmpty())) {
            inQuotes = !inQuotes;
        } else if (!inQuotes && character == u'\n') {
            finishRow(rows);
            rows.push_back({{QString()}, line});
            inBrackets = false;
        } else if (!inQuotes && !inBrackets && character == separator) {
            rows.back().cells.resize(std::min<qsizetype>(rows.back().cells.size() + 1, limits::tableColumns));
        } else {
            const bool opens = character == u'[' && at + 1 < text.size() && text[at + 1].isDigit();
            inBrackets = !inQuotes && (opens || (inBrackets && character != u']'));
            cell += character;
        }
    }
    rows.back().isUnfinished = inQuotes;
    finishRow(rows);
    return rows;
}

} // namespace rackwright
