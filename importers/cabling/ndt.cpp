// A cabling plan as UFM's NDT has it: a row for each cable, with StartDevice, StartPort, EndDevice and EndPort.
#include "core/model/tr.h"
#include "importers/cabling/builder.h"
#include "importers/table.h"

#include <QRegularExpression>

#include <algorithm>

namespace rackwright {
namespace {

qsizetype ndtColumn(const QStringList& headings, QStringView name)
{
    const auto found =
        std::ranges::find_if(headings, [name](const QString& heading) { return headingKey(heading).endsWith(name); });
    return found == headings.end() ? -1 : found - headings.begin();
}

bool isNdtHeading(const QStringList& cells)
{
    return std::ranges::all_of(std::array{u"startdevice", u"startport", u"enddevice", u"endport"},
                               [&cells](QStringView name) { return ndtColumn(cells, name) >= 0; });
}

/// A host's port is written as its adapter's description, "gpu01 mlx5_0".
CableEnd ndtEnd(const QString& device, const QString& port)
{
    static const QRegularExpression adapter(uR"(^(mlx\d|ib|HCA-|eth|en[ops]|hfi))"_s);
    static const QRegularExpression numbered(uR"(^Port ?(?=\d))"_s, QRegularExpression::CaseInsensitiveOption);
    if (port.startsWith(device + u' ', Qt::CaseInsensitive)) {
        return {DeviceRole::Host, device, port.sliced(device.size()).trimmed()};
    }
    return {port.contains(adapter) ? DeviceRole::Host : DeviceRole::Switch, device, QString(port).remove(numbered)};
}

Result<Fragment> readNdt(QByteArrayView text, const ImportContext& context)
{
    FragmentBuilder builder(context);
    CablingBuilder cabling(builder);
    const TableHeading heading = findHeading(text, isNdtHeading).value_or(TableHeading());
    std::array<qsizetype, 4> columns{};
    std::ranges::transform(std::array{u"startdevice", u"startport", u"enddevice", u"endport"}, columns.begin(),
                           [&heading](QStringView name) { return ndtColumn(heading.cells, name); });
    for (const CsvRow& row : rowsBelow(heading, text)) {
        QStringList cells;
        std::ranges::transform(columns, std::back_inserter(cells),
                               [&row](qsizetype column) { return row.cells.value(column); });
        if (row.cells.front().startsWith(u'#') || cells.count(QString()) == cells.size()) {
            continue;
        }
        if (cells.contains(QString()) || row.isUnfinished) {
            builder.setPlace(row.line);
            builder.report(Severity::Error, u"cable-row"_s,
                           Tr::tr("a cable needs a device and a port at both ends; complete this row, or remove it"));
            break;
        }
        cabling.plan(ndtEnd(cells[0], cells[1]), ndtEnd(cells[2], cells[3]), row.line);
    }
    return cabling.finish(SourceKind::CablingPlan);
}

} // namespace

const Importer ndtImporter{[](QByteArrayView text) { return findHeading(text, isNdtHeading).has_value(); }, readNdt};

} // namespace rackwright
