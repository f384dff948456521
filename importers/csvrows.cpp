#include "importers/csvrows.h"

#include <algorithm>
#include <utility>

namespace rackwright {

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
            rows.push_back({{QString()}, line});
            inBrackets = false;
        } else if (!inQuotes && !inBrackets && character == separator) {
            rows.back().cells.push_back({});
        } else {
            const bool opens = character == u'[' && at + 1 < text.size() && text[at + 1].isDigit();
            inBrackets = !inQuotes && (opens || (inBrackets && character != u']'));
            cell += character;
        }
    }
    rows.back().isUnfinished = inQuotes;
    for (CsvRow& row : rows) {
        for (QString& cell : row.cells) {
            cell = cell.trimmed();
        }
    }
    std::erase_if(rows, [](const CsvRow& row) { return std::ranges::all_of(row.cells, &QString::isEmpty); });
    return rows;
}

} // namespace rackwright
