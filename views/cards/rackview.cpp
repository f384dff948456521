#include "views/cards/rackview.h"

#include "core/model/tr.h"

#include <cmath>

namespace rackwright {
namespace {

constexpr double unitHeight = 13;
constexpr double trayWidth = 82;
constexpr double rackSide = 7;
constexpr double rackFoot = 5;
constexpr double listedHeight = 17; // of a node whose unit is unknown: there are no other trays, so it has more room
constexpr double listedWidth = 86;
constexpr int longestRow = 12;

/// A tray's place in a rack whose lowest unit ends at `floor`.
QRectF trayAt(double left, double floor, int unit, int height)
{
    return {left + rackSide, floor - (unit + height - 1) * unitHeight, trayWidth, height * unitHeight};
}

} // namespace

RackView::RackView(ViewState& state, QWidget* parent)
    : CardCanvas(state, parent)
    , m_fittingNames{Tr::tr("NVLink switch"), Tr::tr("Power shelf"), Tr::tr("Management"), Tr::tr("Switch"),
                     Tr::tr("Other")}
{
    setAccessibleName(Tr::tr("Racks"));
    connect(&state, &ViewState::clusterChanged, this, [this] { layOut(); });
    layOut();
}

int RackView::heightOf(NodeId node) const
{
    const Hardware* hardware = state().cluster().topology.hardwareOf(node);
    const int stated = state().cluster().topology.nodes[node].heightUnits;
    return stated == 0 && hardware != nullptr ? hardware->heightUnits : std::max(1, stated);
}

int RackView::unitsOf(const NodeGroup& group) const
{
    const Topology& topology = state().cluster().topology;
    if (!group.rack) {
        return 0;
    }
    int units = 0;
    for (const NodeId node : group.nodes) {
        if (topology.nodes[node].rackUnit == 0) {
            return 0;
        }
        units = std::max(units, topology.nodes[node].rackUnit + heightOf(node) - 1);
    }
    for (const Fitting& fitting : topology.racks[group.rack].fittings) {
        units = std::max(units, fitting.unit + fitting.heightUnits - 1);
    }
    return units;
}

QSizeF RackView::shapeCard(const NodeGroup& group, Table<NodeId, QRectF>& cells) const
{
    if (const int units = unitsOf(group); units > 0) {
        const double floor = cardHeader + units * unitHeight;
        for (const NodeId node : group.nodes) {
            cells[node] = trayAt(0, floor, state().cluster().topology.nodes[node].rackUnit, heightOf(node));
        }
        return {trayWidth + 2 * rackSide, floor + rackFoot};
    }
    constexpr double tallestColumn = 40;
    const int count = std::max(1, countOf(group.nodes));
    const auto columns = static_cast<int>(std::ceil(count / std::max(tallestColumn, std::sqrt(5.0 * count))));
    const int rows = (count + columns - 1) / columns;
    for (int index = 0; index < countOf(group.nodes); ++index) {
        const auto [column, row] = std::div(index, rows);
        cells[group.nodes[index]] = {rackFoot + column * listedWidth, cardHeader + row * listedHeight, listedWidth,
                                     listedHeight};
    }
    return {columns * listedWidth + 2 * rackFoot, cardHeader + rows * listedHeight + rackFoot};
}

std::vector<Box> RackView::arrange(std::vector<Box> cards) const
{
    std::vector<Box> rows = sectionsBy(std::move(cards), [this](const Box& card) {
        const RackId rack = grouping().groups[card.group].rack;
        const QString row = rack ? state().cluster().topology.racks[rack].row : QString();
        return row.isEmpty() ? podOf(card.group) : row;
    });
    for (Box& row : rows) {
        if (countOf(row.children) <= longestRow) {
            row.aspect = 1000; // a real row is one line of racks
        }
    }
    return rows;
}

void RackView::paintFittings(Surface& surface, const Camera& camera, const Card& card) const
{
    const NodeGroup& group = grouping().groups[card.group];
    const int units = unitsOf(group);
    if (units == 0) {
        return;
    }
    const Theme& theme = state().theme();
    const double floor = card.rect.bottom() - rackFoot;
    const QRgb quiet = blend(theme.card, theme.border, 0.35);
    const QRgb nvlink = blend(theme.card, theme.accent, 0.13);
    for (const Fitting& fitting : state().cluster().topology.racks[group.rack].fittings) {
        if (fitting.unit == 0) {
            continue;
        }
        const QRectF tray =
            lessGap(camera.toScreen(trayAt(card.rect.left(), floor, fitting.unit, fitting.heightUnits)));
        surface.fill(tray, fitting.kind == FittingKind::NvlinkSwitch ? nvlink : quiet);
        if (surface.takesText(tray)) {
            surface.text(tray.adjusted(5, 0, -2, 0),
                         fitting.name.isEmpty() ? m_fittingNames.at(static_cast<std::size_t>(fitting.kind))
                                                : fitting.name,
                         Type::Caption, theme.mutedText);
        }
    }
    for (int unit = 1; unit <= units && rackSide * camera.scaleX >= 18; ++unit) {
        const QRectF margin(card.rect.left(), floor - unit * unitHeight, rackSide, unitHeight);
        surface.text(camera.toScreen(margin), QString::number(unit), Type::Caption, theme.mutedText, Qt::AlignHCenter);
    }
}

} // namespace rackwright
