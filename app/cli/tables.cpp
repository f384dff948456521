#include "app/cli/tables.h"

#include "app/cli/console.h"
#include "core/base/language.h"

#include <QJsonObject>

#include <algorithm>

namespace rackwright::cli {
namespace {

QString twoDecimals(double value)
{
    return QString::number(value, 'f', 2).replace(u'.', textLocale().decimalPoint());
}

} // namespace

QString tableText(const Sheet& sheet)
{
    QStringList lines(sheet.rows + 1);
    for (int column = 0; column < countOf(sheet.columns); ++column) {
        QStringList cells{sheet.columns[column].title};
        for (int row = 0; row < sheet.rows; ++row) {
            const QVariant cell = sheet.cell(row, column);
            cells.push_back(cell.typeId() == QMetaType::Double ? twoDecimals(cell.toDouble())
                                                               : excerpt(cell.toString()));
        }
        const int width = widthOf(std::ranges::max(cells, {}, widthOf));
        for (int row = 0; row <= sheet.rows; ++row) {
            const QString gap(width - widthOf(cells[row]) + (column == 0 ? 0 : 2), u' ');
            lines[row] += column == 0 ? cells[row] + gap : gap + cells[row];
        }
    }
    return lines.join(u'\n') + u'\n';
}

QJsonArray tableJson(const Sheet& sheet)
{
    QJsonArray rows;
    for (int row = 0; row < sheet.rows; ++row) {
        QJsonObject object;
        for (int column = 0; column < countOf(sheet.columns); ++column) {
            object.insert(sheet.columns[column].key, QJsonValue::fromVariant(sheet.cell(row, column)));
        }
        rows.push_back(object);
    }
    return rows;
}

} // namespace rackwright::cli
