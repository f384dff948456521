#include "importers/inventory.h"

#include "core/model/forget.h"
#include "core/model/hostlist.h"
#include "core/model/tr.h"
#include "importers/fragmentbuilder.h"

#include <QRegularExpression>

#include <algorithm>

namespace rackwright {
namespace {

constexpr int highestUnit = 100;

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

qsizetype columnNamed(const QStringList& headings, const QString& name)
{
    const auto found = std::ranges::find(headings, headingKey(name), headingKey);
    return headingKey(name).isEmpty() || found == headings.end() ? -1 : found - headings.begin();
}

/// Empty for a host. Without a role, only the plainest names count.
std::optional<FittingKind> fittingKindOf(const QString& role, const QString& name)
{
    static const QRegularExpression nvlink(uR"(nvswitch|nvlink.?switch|switch.?tray)"_s);
    static const QRegularExpression switchName(u"switch|leaf|spine"_s);
    static const QRegularExpression switchRole(uR"(switch|leaf|spine|router|\btor\b|\bcore\b)"_s);
    static const QRegularExpression power(uR"(pdu|\bpower\b|\bups\b|\bpsu\b)"_s);
    static const QRegularExpression other(
        uR"(patch|panel|\bcdu\b|cool|console|kvm|blank|cable|firewall|shelf|chassis|enclosure)"_s);
    const QString text = (role.isEmpty() ? name : role).toLower();
    if (text.contains(nvlink)) {
        return FittingKind::NvlinkSwitch;
    }
    if (text.contains(role.isEmpty() ? switchName : switchRole)) {
        return FittingKind::NetworkSwitch;
    }
    if (text.contains(power)) {
        return FittingKind::PowerShelf;
    }
    const bool isOther = name.isEmpty() || (!role.isEmpty() && text.contains(other));
    return isOther ? std::optional(FittingKind::Other) : std::nullopt;
}

class InventoryReader {
public:
    InventoryReader(const InventoryPreview& table, FragmentBuilder& builder)
        : m_table(table)
        , m_builder(builder)
    {
        for (const auto& [key, heading] : table.columns.asKeyValueRange()) {
            m_columns.insert(key, columnNamed(table.names, heading));
        }
    }

    void run()
    {
        for (const CsvRow& row : m_table.rows) {
            m_placesOfRack[cell(row, u"rack"_s)].insert(placeOf(row));
        }
        for (const CsvRow& row : m_table.rows) {
            m_builder.setPlace(row.line);
            if (row.isUnfinished) {
                m_builder.report(Severity::Error, u"cut-short"_s,
                                 Tr::tr("a quote is never closed; check that the table is whole"));
            } else if (row.cells.size() - row.cells.count(QString()) > 1
                       || row.cells.size() >= m_table.heading.cells.size()) { // not a footnote
                readRow(row);
            }
        }
        m_builder.setPlace(0);
        if (m_builder.topology().nodes.empty() && !m_builder.hasFailed()) {
            m_builder.report(Severity::Error, u"no-hosts"_s, Tr::tr("no row is a host; check the columns"));
        }
    }

private:
    [[nodiscard]] QString cell(const CsvRow& row, const QString& key) const
    {
        const QString text = row.cells.value(m_columns.value(key, -1)).simplified();
        return text == u"—" || text == u"-" || text.compare(u"n/a", Qt::CaseInsensitive) == 0 ? QString() : text;
    }

    [[nodiscard]] QString placeOf(const CsvRow& row) const
    {
        return (cell(row, u"site"_s) + u' ' + cell(row, u"row"_s)).trimmed();
    }

    /// Each hall may have its own A01.
    RackId rackOf(const CsvRow& row)
    {
        const QString name = cell(row, u"rack"_s);
        if (name.isEmpty()) {
            return {};
        }
        QSet<QString> places = m_placesOfRack.value(name);
        places.remove(QString());
        const RackId id = m_builder.rack(places.size() > 1 ? (placeOf(row) + u' ' + name).trimmed() : name);
        Rack& rack = m_builder.topology().racks[id];
        rack.row = rack.row.isEmpty() ? cell(row, u"row"_s) : rack.row;
        return id;
    }

    /// The lowest unit and the height, from such as "12", "U12", "12.0" or "10-17".
    std::pair<int, int> unitsOf(const CsvRow& row)
    {
        static const QRegularExpression form(
            uR"(^(?:R?U ?)?(\d{1,3})(?:[.,]\d*)? ?(?:R?U)?(?: ?[-–] ?(?:R?U ?)?(\d{1,3}))?$)"_s,
            QRegularExpression::CaseInsensitiveOption);
        const QString text = cell(row, u"unit"_s);
        const QRegularExpressionMatch match = form.match(text);
        const int first = match.captured(1).toInt();
        const int last = match.hasCaptured(2) ? match.captured(2).toInt() : first;
        const int height =
            first != last ? std::abs(last - first) + 1 : form.match(cell(row, u"height"_s)).captured(1).toInt();
        if ((!text.isEmpty() && !match.hasMatch()) || std::max({first, last, height}) > highestUnit) {
            m_builder.report(
                Severity::Warning, u"rack-unit"_s,
                Tr::tr("\"%1\" is not a rack unit from 1 to 100, so the position is left unknown").arg(excerpt(text)));
            return {0, 0};
        }
        return {std::min(first, last), height};
    }

    void readRow(const CsvRow& row)
    {
        const QString name = cell(row, u"host"_s);
        const QString role = cell(row, u"role"_s);
        const RackId rack = rackOf(row);
        const auto [unit, height] = unitsOf(row);
        if (const std::optional<FittingKind> kind = fittingKindOf(role, name)) {
            if (rack && !(name + role).isEmpty()) {
                m_builder.topology().racks[rack].fittings.push_back(
                    {*kind, unit, std::max(1, height), name.isEmpty() ? role : name});
            }
            return;
        }
        const QStringList hosts = name.contains(u'[') ? m_builder.expand(name) : QStringList{name};
        for (const NodeId id : m_builder.nodes(hosts)) {
            Node& node = m_builder.topology().nodes[id];
            if (node.rack) {
                if (rack && (node.rack != rack || node.rackUnit != unit)) {
                    m_builder.report(Severity::Warning, u"duplicate-name"_s,
                                     Tr::tr("an earlier row, which stands, puts %1 elsewhere; remove one of the two")
                                         .arg(excerpt(node.name)),
                                     {node.name});
                }
                continue;
            }
            node.rack = rack;
            node.rackUnit = rack && hosts.size() == 1 ? unit : 0;
            node.heightUnits = height;
            if (const QString domain = cell(row, u"domain"_s); !domain.isEmpty()) {
                node.domain = m_builder.domain(domain);
            }
        }
    }

    const InventoryPreview& m_table;
    FragmentBuilder& m_builder;
    QHash<QString, qsizetype> m_columns;
    QHash<QString, QSet<QString>> m_placesOfRack;
};

/// Empty if the columns are clear.
QString doubtAbout(const InventoryPreview& table, const Settings& chosen)
{
    for (const InventoryColumn& column : inventoryColumns()) {
        const QString heading = table.columns.value(column.key);
        const bool isAmbiguous = !chosen.contains(column.key) && candidatesFor(column, table.heading.cells).size() > 1;
        if (isAmbiguous || ((column.isRequired || !heading.isEmpty()) && columnNamed(table.names, heading) < 0)) {
            return Tr::
                tr("if this is an inventory, it is unclear which column gives the %1. Its headings are: %2. Choose them, as with --columns host=HEADING,rack=HEADING")
                    .arg(column.key, excerpt(table.names.join(u", "), 200));
        }
    }
    return {};
}

Result<Fragment> readInventory(QByteArrayView text, const ImportContext& context)
{
    FragmentBuilder builder(context);
    const InventoryPreview table = previewInventory(text, context.settings).value_or(InventoryPreview());
    if (const QString doubt = doubtAbout(table, context.settings); !doubt.isEmpty()) {
        builder.setPlace(table.heading.line);
        builder.report(Severity::Error, u"columns-unclear"_s, doubt);
    } else {
        InventoryReader(table, builder).run();
    }
    Result<Fragment> result = builder.finish(SourceKind::Inventory);
    if (result.value) {
        result.value->topology.sources[SourceId(0)].settings = context.settings;
    }
    return result;
}

} // namespace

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
        {u"row"_s, Tr::tr("Ro&w or hall"), false, words(u"row rackrow location hall datahall room"_s)},
        {u"site"_s, Tr::tr("&Site"), false, words(u"site datacenter datacentre"_s)},
        {u"role"_s, Tr::tr("R&ole"), false, words(u"role devicerole function category"_s)},
        {u"domain"_s, Tr::tr("NVLink &domain"), false, words(u"nvlinkdomain nvldomain nvlink clique"_s)},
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
    return table;
}

const Importer inventoryImporter{[](QByteArrayView text) { return findHeading(text, isInventoryHeading).has_value(); },
                                 readInventory};

} // namespace rackwright
