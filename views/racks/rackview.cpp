#include "views/racks/rackview.h"

#include "core/base/tr.h"
#include "views/canvas/nodepainter.h"

#include <algorithm>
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

/// Nodes at one height, as in a chassis or on opposite faces, share its width, so that none hides another.
void setSideBySide(NodeList nodes, Table<NodeId, QRectF>& cells)
{
    std::ranges::stable_sort(nodes, {}, [&cells](NodeId node) { return cells[node].top(); });
    for (auto first = nodes.begin(); first != nodes.end();) {
        auto end = first + 1;
        for (double bottom = cells[*first].bottom(); end != nodes.end() && cells[*end].top() < bottom; ++end) {
            bottom = std::max(bottom, cells[*end].bottom());
        }
        const double width = trayWidth / static_cast<double>(end - first);
        for (double left = rackSide; first != end; ++first) {
            cells[*first].moveLeft(std::exchange(left, left + width));
            cells[*first].setWidth(width);
        }
    }
}

/// Outlined and only tinted, so that none passes for a node in some state.
NodeLook fittingLook(FittingKind kind, const Theme& theme)
{
    if (kind == FittingKind::NetworkSwitch) {
        return {blend(theme.card, theme.category(8), 0.3), theme.category(8), Mark::Hollow};
    }
    const bool isNvlink = kind == FittingKind::NvlinkSwitch;
    const QRgb hue = isNvlink ? theme.category(2) : theme.line;
    const double strength = (theme.isDark ? 0.8 : 0.36) * (isNvlink ? 0.7 : 1);
    return {blend(theme.card, hue, isNvlink ? strength / 4 : 0), blend(theme.card, hue, strength), Mark::Hollow};
}

} // namespace

RackView::RackView(ViewState& state, QWidget* parent)
    : CardCanvas(state, parent)
    , m_fittingNames{Tr::tr("NVLink switch"), Tr::tr("Power shelf"), Tr::tr("Management"), Tr::tr("Switch"),
                     Tr::tr("Other")}
{
    setAccessibleName(Tr::tr("Racks"));
    connect(&state, &ViewState::clusterChanged, this, &RackView::measureAndLayOut);
    measureAndLayOut();
}

void RackView::measureAndLayOut()
{
    constexpr int tallestReal = 60; // a mistyped unit stretches only its own rack
    m_commonUnits = 0;
    for (const NodeGroup& group : grouping().groups) {
        const int units = highestUnitOf(group);
        m_commonUnits = std::max(m_commonUnits, units <= tallestReal ? units : 0);
    }
    layOut();
}

std::vector<LegendEntry> RackView::ownLegend() const
{
    std::vector<FittingKind> drawn;
    for (const NodeGroup& group : grouping().groups) {
        if (highestUnitOf(group) == 0) {
            continue;
        }
        for (const Fitting& fitting : state().cluster().topology.racks[group.rack].fittings) {
            const bool isSwitch =
                fitting.kind == FittingKind::NvlinkSwitch || fitting.kind == FittingKind::NetworkSwitch;
            if (fitting.unit > 0) {
                drawn.push_back(isSwitch ? fitting.kind : FittingKind::Other);
            }
        }
    }
    std::vector<LegendEntry> entries;
    for (const auto& [kind, label] : {std::pair(FittingKind::NvlinkSwitch, Tr::tr("NVLink switch")),
                                      std::pair(FittingKind::NetworkSwitch, Tr::tr("Network switch")),
                                      std::pair(FittingKind::Other, Tr::tr("Other equipment"))}) {
        if (std::ranges::find(drawn, kind) != drawn.end()) {
            entries.push_back({label, {fittingLook(kind, state().theme())}});
        }
    }
    return entries;
}

int RackView::heightOf(NodeId node) const
{
    const Hardware* hardware = state().cluster().topology.hardwareOf(node);
    const int stated = state().cluster().topology.nodes[node].heightUnits;
    return stated == 0 && hardware != nullptr ? hardware->heightUnits : std::max(1, stated);
}

int RackView::highestUnitOf(const NodeGroup& group) const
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

int RackView::unitsOf(const NodeGroup& group) const
{
    const int highest = highestUnitOf(group);
    return highest == 0 ? 0 : std::max(highest, m_commonUnits);
}

QSizeF RackView::shapeCard(const NodeGroup& group, Table<NodeId, QRectF>& cells) const
{
    if (const int units = unitsOf(group); units > 0) {
        const double floor = cardHeader + units * unitHeight;
        for (const NodeId node : group.nodes) {
            cells[node] = trayAt(0, floor, state().cluster().topology.nodes[node].rackUnit, heightOf(node));
        }
        setSideBySide(group.nodes, cells);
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
    for (const Fitting& fitting : state().cluster().topology.racks[group.rack].fittings) {
        if (fitting.unit == 0) {
            continue;
        }
        const QRectF tray =
            lessGap(camera.toScreen(trayAt(card.rect.left(), floor, fitting.unit, fitting.heightUnits)));
        paintLook(surface, tray, fittingLook(fitting.kind, theme));
        if (surface.takesText(tray)) {
            surface.text(tray.adjusted(5, 0, -2, 0),
                         fitting.name.isEmpty() ? m_fittingNames.at(static_cast<std::size_t>(fitting.kind))
                                                : fitting.name,
                         Type::Caption, theme.mutedText);
        }
    }
    paintUnitNumbers(surface, camera, card, units);
}

/// In each rack's frame or, where that is too narrow, as a ruler before each line of racks.
void RackView::paintUnitNumbers(Surface& surface, const Camera& camera, const Card& card, int units) const
{
    const double width = surface.textWidth(u"00"_s, Type::Caption) + 1;
    const bool isInFrame = rackSide * camera.scaleX >= width;
    if (!isInFrame && card.rect.left() > sceneBounds().left() + 2 * rackSide) {
        return;
    }
    int step = 1;
    for (const int wider : {2, 5, 10, 20}) {
        step = step * unitHeight * camera.scaleY < surface.textHeight() + 4 ? wider : step;
    }
    for (int unit = step; unit <= units; unit += step) {
        const QRectF side = camera.toScreen(
            QRectF(card.rect.left(), card.rect.bottom() - rackFoot - unit * unitHeight, rackSide, unitHeight));
        QRectF box(side.left(), side.center().y() - 10, std::max(width, side.width()), 20);
        if (!isInFrame) {
            box.moveRight(camera.toScreen(sceneBounds()).left() - 3);
        }
        surface.text(box, QString::number(unit), Type::Caption, state().theme().mutedText,
                     isInFrame ? Qt::AlignHCenter : Qt::AlignRight);
    }
}

} // namespace rackwright
