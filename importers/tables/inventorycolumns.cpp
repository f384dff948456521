#include "importers/tables/inventorycolumns.h"

#include "core/base/finding.h"
#include "core/base/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace rackwright {
namespace {

/// The headings that could mean this column, those of its best synonym first.
QStringList candidatesFor(const InventoryColumn& column, const QStringList& headings)
{
    for (const QString& synonym : column.headings) {
        QStringList found;
        std::ranges::copy_if(headings, std::back_inserter(found),
                             [&synonym](const QString& heading) { return headingKey(heading) == synonym; });
        if (!found.isEmpty()) {
            return found;
        }
    }
    return {};
}

bool isInventoryHeading(const QStringList& cells)
{
    static const std::vector<InventoryColumn> columns = inventoryColumns();
    return std::ranges::all_of(columns, [&cells](const InventoryColumn& column) {
        return !column.isRequired || !candidatesFor(column, cells).isEmpty();
    });
}

/// Whether the column has values, and all are of this form.
bool holdsOnly(const InventoryPreview& table, const QString& heading, const QRegularExpression& form)
{
    const qsizetype column = columnNamed(table.names, heading);
    bool hasAny = false;
    for (const CsvRow& row : table.rows) {
        const QString text = row.cells.value(column);
        if (!headingKey(text).isEmpty() && headingKey(text) != u"na") {
            if (!text.contains(form)) {
                return false;
            }
            hasAny = true;
        }
    }
    return hasAny;
}

/// A heading may mislead: "Location" over rack units, or "NVLink" over yes and no.
void checkGuessedColumns(InventoryPreview& table, const Settings& chosen)
{
    static const QRegularExpression unit(uR"(^R?U ?\d+( ?[-–] ?(R?U ?)?\d+)?$)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression truth(u"^(yes|no|y|n|true|false|x|ja|nein|enabled|disabled|on|off|none)$"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    Settings& columns = table.columns;
    if (!chosen.contains(u"domain"_s) && holdsOnly(table, columns.value(u"domain"_s), truth)) {
        columns.insert(u"domain"_s, {});
    }
    if (const QString heading = columns.value(u"row"_s);
        !chosen.contains(u"row"_s) && holdsOnly(table, heading, unit)) {
        const std::vector<InventoryColumn> known = inventoryColumns();
        QStringList others = table.heading.cells;
        others.removeAll(heading);
        columns.insert(u"row"_s,
                       candidatesFor(*std::ranges::find(known, u"row"_s, &InventoryColumn::key), others).value(0));
        if (!chosen.contains(u"unit"_s) && columns.value(u"unit"_s).isEmpty()) {
            columns.insert(u"unit"_s, heading);
        }
    }
}

InventoryPreview tableOf(QByteArrayView text, const Settings& chosen)
{
    return previewInventory(text, chosen).value_or(InventoryPreview());
}

} // namespace

qsizetype columnNamed(const QStringList& headings, const QString& name)
{
    const auto found = std::ranges::find(headings, headingKey(name), headingKey);
    return headingKey(name).isEmpty() || found == headings.end() ? -1 : found - headings.begin();
}

std::vector<InventoryColumn> inventoryColumns()
{
    const auto words = [](const QString& text) { return text.split(u' '); };
    return {
        {u"host"_s, Tr::tr("&Host name"), true,
         words(u"hostname host nodename node name devicename device servername server fqdn"_s)},
        {u"rack"_s, Tr::tr("&Rack"), true, words(u"rack rackname rackid cabinet cabinetname racknumber rackno"_s)},
        {u"unit"_s, Tr::tr("Lowest &unit"), false,
         words(u"positionu position rackunit uposition rackposition unit ru u startu"_s)},
        {u"height"_s, Tr::tr("H&eight in units"), false, words(u"uheight heightu height heightunits sizeu"_s)},
        {u"face"_s, Tr::tr("&Face or bay"), false, words(u"rackface face side rackside devicebay bay"_s)},
        {u"row"_s, Tr::tr("Ro&w or hall"), false, words(u"row rackrow location hall datahall room"_s)},
        {u"site"_s, Tr::tr("&Site"), false, words(u"site sitename datacenter datacentre"_s)},
        {u"role"_s, Tr::tr("R&ole"), false, words(u"role devicerole rolename function category"_s)},
        {u"model"_s, Tr::tr("&Model"), false, words(u"devicetype type model"_s)},
        {u"domain"_s, Tr::tr("NVLink &domain"), false, words(u"nvlinkdomain nvldomain nvlink clique"_s)},
        {u"status"_s, Tr::tr("St&atus"), false, words(u"status devicestatus state"_s)},
    };
}

std::optional<InventoryPreview> previewInventory(QByteArrayView text, const Settings& chosen)
{
    const auto hasChosen = [&chosen](const QStringList& cells) {
        return cells.size() > 1 && columnNamed(cells, chosen.value(u"host"_s)) >= 0;
    };
    std::optional<TableHeading> heading = findHeading(text, hasChosen);
    heading = heading ? heading : findHeading(text, isInventoryHeading);
    heading = heading ? heading : guessHeading(text);
    if (!heading) {
        return std::nullopt;
    }
    InventoryPreview table{*heading, rowsBelow(*heading, text)};
    const QStringList& written = heading->cells;
    for (qsizetype index = 0; index < written.size(); ++index) {
        table.names.push_back(columnNamed(written, written[index]) == index
                                  ? written[index]
                                  : u"%1 #%2"_s.arg(written[index], QString::number(index + 1)).trimmed());
    }
    for (const InventoryColumn& column : inventoryColumns()) {
        table.columns.insert(column.key, chosen.value(column.key, candidatesFor(column, written).value(0)));
    }
    checkGuessedColumns(table, chosen);
    return table;
}

bool hasInventoryHeading(QByteArrayView text)
{
    return findHeading(text, isInventoryHeading).has_value();
}

QString doubtAbout(const InventoryPreview& table, const Settings& chosen)
{
    for (const InventoryColumn& column : inventoryColumns()) {
        const QString heading = table.columns.value(column.key);
        const bool isOnlyAHint = column.key == u"face" || column.key == u"model";
        const bool isAmbiguous =
            !isOnlyAHint && !chosen.contains(column.key) && candidatesFor(column, table.heading.cells).size() > 1;
        if (isAmbiguous || ((column.isRequired || !heading.isEmpty()) && columnNamed(table.names, heading) < 0)) {
            return Tr::
                tr("if this is an inventory, it is unclear which column gives the %1. Its headings are: %2. Choose them, as with --columns host=HEADING,rack=HEADING")
                    .arg(column.key, excerpt(table.names.join(u", "), 200));
        }
    }
    return {};
}

bool areForAnotherTable(QByteArrayView text, const Settings& chosen)
{
    Settings headings = chosen;
    headings.removeIf([](const Settings::iterator& each) { return each.key() == u"sheet" || each.value().isEmpty(); });
    if (headings.isEmpty()) {
        return false;
    }
    const QStringList names = tableOf(text, chosen).names;
    const auto lacks = [&names](const QString& heading) {
        return !heading.isEmpty() && columnNamed(names, heading) < 0;
    };
    return (lacks(headings.value(u"host"_s)) || lacks(headings.value(u"rack"_s))
            || std::ranges::all_of(headings, lacks))
           && doubtAbout(tableOf(text, {}), {}).isEmpty();
}

bool fitsInventory(QByteArrayView text, const Settings& chosen)
{
    return areForAnotherTable(text, chosen) || doubtAbout(tableOf(text, chosen), chosen).isEmpty();
}

} // namespace rackwright
