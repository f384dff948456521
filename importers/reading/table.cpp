#include "importers/reading/table.h"

#include "core/base/tr.h"
#include "importers/reading/fragmentbuilder.h"

#include <algorithm>
#include <array>

#include <QRegularExpression>

namespace rackwright {
namespace {

constexpr std::array<char16_t, 4> tableSeparators{u',', u';', u'\t', u'|'};

std::vector<CsvRow> firstRows(QByteArrayView text, QChar separator)
{
    constexpr int longestTitle = 30;
    return splitCsv(headOf(text).section(u'\n', 0, longestTitle), separator);
}

} // namespace

std::optional<TableHeading> findHeading(QByteArrayView text, const std::function<bool(const QStringList&)>& fits)
{
    for (const QChar separator : tableSeparators) {
        for (const CsvRow& row : firstRows(text, separator)) {
            if (fits(row.cells)) {
                return TableHeading{separator, row.cells, row.line};
            }
        }
    }
    return std::nullopt;
}

std::optional<TableHeading> guessHeading(QByteArrayView text)
{
    const auto filled = [](const CsvRow& row) { return row.cells.size() - row.cells.count(QString()); };
    std::optional<TableHeading> best;
    for (const QChar separator : tableSeparators) {
        const std::vector<CsvRow> rows = firstRows(text, separator);
        const qsizetype widest = rows.empty() ? 0 : filled(std::ranges::max(rows, {}, filled));
        const auto first = std::ranges::find_if(
            rows, [&](const CsvRow& row) { return filled(row) > 1 && filled(row) * 3 >= widest * 2; });
        if (rows.end() - first < 2 || (best && first->cells.size() <= best->cells.size())) {
            continue;
        }
        const auto alike = std::count_if(
            first, rows.end(), [&first](const CsvRow& row) { return row.cells.size() == first->cells.size(); });
        if (alike * 10 >= (rows.end() - first) * 8) {
            best = {separator, first->cells, first->line};
        }
    }
    return best;
}

std::vector<CsvRow> rowsBelow(const TableHeading& heading, QByteArrayView text)
{
    std::vector<CsvRow> rows = splitCsv(QString::fromUtf8(text), heading.separator);
    std::erase_if(rows,
                  [&heading](const CsvRow& row) { return row.line <= heading.line || row.cells == heading.cells; });
    return rows;
}

bool isTotalLabel(const QString& cell)
{
    static const QRegularExpression word(uR"(^((sub|grand )?-?totals?|sum|summe|gesamt)(:| \D.*)?$)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    return !cell.isEmpty() && cell.front().isLetter() && cell.contains(word);
}

QString plainDigits(const QString& cell)
{
    static const QRegularExpression grouped(uR"(^\d{1,3}( \d{3})+([.,]\d+)?$)"_s);
    QString plain = cell.normalized(QString::NormalizationForm_KC);
    return plain.contains(u' ') && plain.contains(grouped) ? plain.remove(u' ') : plain;
}

QString headingKey(const QString& heading)
{
    QString key;
    std::ranges::copy_if(heading.toLower(), std::back_inserter(key),
                         [](QChar character) { return character.isLetterOrNumber(); });
    return key;
}

} // namespace rackwright
