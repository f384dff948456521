// A cabling plan as UFM's NDT has it: a row for each cable, with StartDevice, StartPort, EndDevice and EndPort.
#include "core/base/hostlist.h"
#include "core/base/tr.h"
#include "importers/infiniband/cablingbuilder.h"
#include "importers/reading/table.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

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

/// A host is written with its adapter's description, "gpu01 mlx5_0", as its port or as the device.
CableEnd ndtEnd(const QString& device, const QString& port)
{
    static const QRegularExpression adapter(uR"(^(mlx\d|ib|HCA-|eth|en[ops]|hfi))"_s);
    static const QRegularExpression described(uR"(^(\S+)\s+((mlx\d_|ibp?|HCA-|eth|en[ops]|hfi\d_)\d\S*)$)"_s);
    static const QRegularExpression numbered(uR"(^Port ?(?=\d))"_s, QRegularExpression::CaseInsensitiveOption);
    const QString number = QString(port).remove(numbered);
    if (const QRegularExpressionMatch match = described.match(device.simplified()); match.hasMatch()) {
        return {DeviceRole::Host, match.captured(1), match.captured(2), std::clamp(number.toInt(), 0, 255)};
    }
    if (port.simplified().startsWith(device + u' ', Qt::CaseInsensitive)) {
        return {DeviceRole::Host, device, port.sliced(device.size()).trimmed()};
    }
    return {port.contains(adapter) ? DeviceRole::Host : DeviceRole::Switch, device, number};
}

struct NdtCable {
    std::array<CableEnd, 2> ends;
    int line = 0;
};

/// Of the devices whose ports do not tell: those named like hosts, and those that hang on a leaf by their port 1 alone.
QSet<QString> likelyNdtHosts(const std::vector<NdtCable>& cables)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression switchName(
        uR"(leaf|spine|switch|core|(^|[^a-z])((ib)?sw|tor|ib|lf|sp)([^a-z]|$))"_s, anyCase);
    static const QRegularExpression leafName(uR"(leaf|(^|[^a-z])tor([^a-z]|$))"_s, anyCase);
    static const QRegularExpression hostName(uR"(gpu|node|host|[dh]gx|compute|server|worker|login|^cn\W?\d)"_s,
                                             anyCase);
    static const QRegularExpression hostPort(uR"(^(\d|1[0-6])$)"_s);
    QSet<QString> hosts;
    QSet<QString> switches;
    for (const NdtCable& cable : cables) {
        for (const std::size_t side : {0U, 1U}) {
            const CableEnd& end = cable.ends.at(side);
            const CableEnd& far = cable.ends.at(1 - side);
            const bool hangsOnLeaf = end.portName == u"1" && far.name.contains(leafName);
            const bool isLikeHost =
                far.role == DeviceRole::Switch && !end.name.contains(switchName)
                && (hangsOnLeaf || (end.name.contains(hostName) && end.portName.contains(hostPort)));
            if (end.role == DeviceRole::Switch) {
                (isLikeHost ? hosts : switches).insert(end.name);
            }
        }
    }
    return hosts.subtract(switches);
}

Result<Fragment> readNdt(QByteArrayView text, const ImportContext& context)
{
    FragmentBuilder builder(context);
    CablingBuilder cabling(builder);
    const TableHeading heading = findHeading(text, isNdtHeading).value_or(TableHeading());
    std::array<qsizetype, 4> columns{};
    std::ranges::transform(std::array{u"startdevice", u"startport", u"enddevice", u"endport"}, columns.begin(),
                           [&heading](QStringView name) { return ndtColumn(heading.cells, name); });
    std::vector<NdtCable> cables;
    for (const CsvRow& row : rowsBelow(heading, text)) {
        QStringList cells;
        std::ranges::transform(columns, std::back_inserter(cells),
                               [&row](qsizetype column) { return row.cells.value(column); });
        if (row.cells.front().startsWith(u'#') || cells.count(QString()) == cells.size()
            || (cells.contains(QString()) && isTotalLabel(row.cells.front()))) {
            continue;
        }
        if (cells.contains(QString()) || row.isUnfinished) {
            builder.setPlace(row.line);
            builder.report(Severity::Error, u"cable-row"_s,
                           Tr::say("a cable needs a device and a port at both ends; complete this row, or remove it"));
            break;
        }
        cables.push_back({{ndtEnd(cells[0], cells[1]), ndtEnd(cells[2], cells[3])}, row.line});
    }
    const QSet<QString> guessed = likelyNdtHosts(cables);
    for (NdtCable& cable : cables) {
        for (CableEnd& end : cable.ends) {
            end.role = guessed.contains(end.name) ? DeviceRole::Host : end.role;
        }
        cabling.plan(cable.ends[0], cable.ends[1], cable.line);
    }
    if (QStringList names = guessed.values(); !names.isEmpty() && !builder.hasFailed()) {
        names.sort();
        builder.report(
            Severity::Note, u"guessed-roles"_s,
            Tr::say("these are taken for hosts by their names or cables; a port such as mlx5_0 makes it certain: %1")
                .arg(briefHostList(names)),
            names);
    }
    return cabling.finish(&cablingPlanKind);
}

} // namespace

extern const Importer ndtImporter{u"ndt", &cablingPlanKind, Medium::File,
                                  [](QByteArrayView text) { return findHeading(text, isNdtHeading).has_value(); },
                                  readNdt};

} // namespace rackwright
