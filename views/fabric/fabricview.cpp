#include "views/fabric/fabricview.h"

#include "core/base/quantity.h"
#include "core/base/tr.h"
#include "views/canvas/nodepainter.h"

#include <cmath>

namespace rackwright {
namespace {

constexpr double smallestChip = 2; // pixels
constexpr double smallestPickedChip = 6;
constexpr double narrowestLevelLabel = 110;

template <typename Key>
QRgb markedOr(const std::map<Key, QRgb>& marks, Key key, QRgb plain)
{
    const auto found = marks.find(key);
    return found == marks.end() ? plain : found->second;
}

struct PortGrid {
    int rows = 2;
    double pitch = 0;
    QSizeF size;
};

PortGrid portGridIn(QSizeF room, int ports)
{
    const double count = std::max(1, ports);
    const int rows = std::max(2, 2 * qRound(std::sqrt(count * room.height() / room.width()) / 2));
    const double columns = std::ceil(count / rows);
    const double pitch = std::min({room.width() / columns, room.height() / rows, 32.0});
    return {rows, pitch, {columns * pitch, rows * pitch}};
}

void paintPorts(Surface& surface, QPointF origin, const PortGrid& grid, const std::vector<PortUse>& ports,
                SwitchId device, const ViewState& state)
{
    const Theme& theme = state.theme();
    const double pitch = grid.pitch;
    if (pitch < 4) {
        return;
    }
    const std::array<QRgb, 3> colours{theme.card, blend(theme.card, theme.text, 0.75), theme.line}; // by PortUse
    for (int port = 0; port < countOf(ports); ++port) {
        const auto [column, row] = std::div(port, grid.rows); // down, then across, as on a front panel
        const QRectF rect(origin.x() + column * pitch, origin.y() + row * pitch, pitch - 1, pitch - 1);
        const QRgb plain = state.usage().damage.ports.contains({device, port + 1})
                               ? theme.down
                               : colours.at(static_cast<std::size_t>(ports[port]));
        const QRgb colour = markedOr(state.overlay().ports, Port(device, port + 1), plain);
        surface.fill(rect, colour);
        if (pitch >= 18) {
            surface.text(rect, QString::number(port + 1), Type::Caption, inkOn(colour), Qt::AlignHCenter);
        }
    }
}

QString describeWeakened(const ViewState& state, GroupId group)
{
    const double left = state.cluster().hierarchy.groups[group].upGigabits - state.usage().damage.lostUplink.at(group);
    return Tr::tr("%1 left").arg(quantity::bandwidth(std::max(0.0, left)));
}

} // namespace

FabricView::FabricView(ViewState& state, QWidget* parent)
    : Canvas(state, true, parent)
{
    setAccessibleName(Tr::tr("Fabric"));
    connect(&state, &ViewState::clusterChanged, this, [this] {
        m_layingOut.cancel();
        m_layout = {};
        m_rail = -1;
        m_needsLayout = true;
        sceneChanged();
        Q_EMIT laidOut();
        if (isVisible()) {
            startLayout();
        }
    });
    connect(&state, &ViewState::selectionChanged, this, &FabricView::followSelection);
    connect(&state, &ViewState::previewChanged, this, &FabricView::followSelection);
    followSelection();
}

void FabricView::showEvent(QShowEvent* /*event*/)
{
    if (m_needsLayout) {
        startLayout();
    }
}

void FabricView::startLayout()
{
    m_needsLayout = false;
    m_layingOut.start(
        [cluster = state().sharedCluster()](const std::stop_token& stop) { return layOutFabric(*cluster, stop); },
        [this](Parsed<FabricLayout> result) {
            m_layout = std::move(result.value).value_or(FabricLayout());
            m_error = result.error;
            sceneChanged();
            Q_EMIT laidOut();
        });
}

void FabricView::followSelection()
{
    const Cluster& cluster = state().cluster();
    const Subject& selection = state().selection();
    const JobPreview* preview = state().preview();
    m_near = m_wantsNeighbours && !isNothing(selection) && preview == nullptr ? std::optional(Neighbourhood(state()))
                                                                              : std::nullopt;
    m_selectedPlugs.clear();
    if (const NodeId* node = std::get_if<NodeId>(&selection); node != nullptr && preview == nullptr) {
        m_selectedPlugs = plugsOf(cluster.topology, *node);
    } else if (const SwitchId* device = std::get_if<SwitchId>(&selection); device != nullptr && preview == nullptr) {
        m_selectedPlugs = plugsOf(cluster.topology, *device);
    }
    m_isOnRoute = Table<GroupId, char>(cluster.hierarchy.groups.size());
    const NodeList nodes = preview != nullptr ? preview->nodes() : state().selectedNodes().toList();
    if (m_selectedPlugs.empty()) {
        for (const GroupId group : routeAmong(cluster.hierarchy, nodes).below) {
            m_isOnRoute[group] = 1;
        }
    }
}

void FabricView::setRail(int rail)
{
    m_rail = rail;
    redraw();
}

void FabricView::setNeighboursOnly(bool isOnly)
{
    m_wantsNeighbours = isOnly;
    followSelection();
    redraw();
}

QString FabricView::emptyText() const
{
    if (!isComplete()) {
        return Tr::tr("Laying out the fabric…");
    }
    return m_error.isEmpty()
               ? Tr::tr("No source describes the fabric. Add an ibnetdiscover dump or a tree topology.conf.")
               : m_error;
}

QRectF FabricView::placeOfNode(NodeId node) const
{
    return m_layout.cells.empty() ? QRectF() : m_layout.cells[node];
}

QRectF FabricView::placeOf(const Subject& subject) const
{
    GroupId group;
    if (const SwitchId* device = std::get_if<SwitchId>(&subject)) {
        group = state().cluster().hierarchy.groupOfSwitch[*device];
    } else if (const GroupId* itself = std::get_if<GroupId>(&subject)) {
        group = *itself;
    }
    return group && !m_layout.boxes.empty() ? m_layout.boxes[group] : Canvas::placeOf(subject);
}

bool FabricView::hasAnythingIn(const QRectF& part) const
{
    const auto isIn = [&part](const QRectF& rect) { return rect.intersects(part); };
    return std::ranges::any_of(m_layout.boxes, isIn) || std::ranges::any_of(m_layout.shelves, isIn)
           || isIn(m_layout.looseShelf);
}

QRectF FabricView::Face::chip(int index) const
{
    const QSizeF pitch(chips.width() / columns, chips.height() / rows);
    const double gap = std::clamp(std::min(pitch.width(), pitch.height()) / 8, 1.0, 4.0);
    const auto [row, column] = std::div(index, columns);
    return {chips.left() + column * pitch.width() + gap / 2, chips.top() + row * pitch.height() + gap / 2,
            pitch.width() - gap, pitch.height() - gap};
}

FabricView::Face FabricView::faceOf(GroupId id, const Camera& camera) const
{
    const SwitchGroup& group = state().cluster().hierarchy.groups[id];
    const QRectF box = camera.toScreen(m_layout.boxes[id]);
    const double inset = std::min(4.0, box.width() / 10);
    const QRectF inner = box.adjusted(inset, 2, -inset, -3);
    const double nameWidth = surface().textWidth(group.label, Type::Title);
    Face face{inner, inner.width() < inner.height() && inner.width() < std::min(nameWidth + 4, narrowestLevelLabel)};
    face.label.setHeight(face.isUpward ? inner.height() * (group.switches.empty() || group.tier > 0 ? 1 : 0.68)
                                       : std::min(inner.height(), surface().textHeight() + 9));
    face.chips = inner.adjusted(0, face.label.height(), 0, 0);
    // Chips about six times as wide as high, like the real thing.
    const int count = std::max(1, countOf(group.switches));
    const double shape = face.chips.width() / std::max(1.0, 6 * face.chips.height());
    face.rows = std::clamp(static_cast<int>(std::lround(std::sqrt(count / shape))), 1, count);
    face.columns = (count + face.rows - 1) / face.rows;
    face.rows = (count + face.columns - 1) / face.columns;
    return face;
}

Hit FabricView::hitTest(QPointF position) const
{
    const Camera view = camera();
    const QPointF point = view.toScene(position);
    const auto hitHost = [&](const NodeList& nodes, const Subject& container) {
        const auto node = std::ranges::find_if(nodes, [&](NodeId id) { return m_layout.cells[id].contains(point); });
        return node == nodes.end() ? Hit{{}, container}
                                   : Hit{*node, container, lessGap(view.toScreen(m_layout.cells[*node]))};
    };
    for (const GroupId id : m_layout.boxes.ids()) {
        const SwitchGroup& group = state().cluster().hierarchy.groups[id];
        if (m_layout.shelves[id].contains(point)) {
            return hitHost(group.nodes, id);
        }
        if (!m_layout.boxes[id].contains(point)) {
            continue;
        }
        const Face face = faceOf(id, view);
        for (int index = 0; index < countOf(group.switches); ++index) {
            const QRectF chip = face.chip(index);
            if (std::min(chip.width(), chip.height()) >= smallestPickedChip && chip.contains(position)) {
                return {group.switches[index], id, chip};
            }
        }
        return {id, id, view.toScreen(m_layout.boxes[id])};
    }
    return m_layout.looseShelf.contains(point) ? hitHost(m_layout.loose, {}) : Hit();
}

void FabricView::paintBundles(Surface& surface, const Camera& camera) const
{
    const Theme& theme = state().theme();
    const Hierarchy& hierarchy = state().cluster().hierarchy;
    for (int index = 0; index < countOf(m_layout.paths); ++index) {
        const Bundle& bundle = hierarchy.bundles[index];
        const BundlePath& path = m_layout.paths[index];
        const QPointF start = camera.toScreen(path.start);
        const QPointF end = camera.toScreen(path.end);
        const double room = path.room * camera.scaleX;
        if (std::max(start.x(), end.x()) + room < 0 || std::min(start.x(), end.x()) - room > surface.area().right()) {
            continue;
        }
        if (m_near && (m_near->groups[bundle.lower] == 0 || m_near->groups[bundle.upper] == 0)) {
            continue;
        }
        const double crossing = camera.toScreen(QPointF(0, path.crossingY)).y();
        const double weight =
            std::clamp(std::round(std::log2(bundle.cables + 1) / 2), 1.0, std::max(1.0, std::floor(room / 8)));
        const bool isLit = path.room > 0 && m_isOnRoute[bundle.lower] != 0;
        const bool isWeakened = state().usage().damage.lostUplink.contains(bundle.lower);
        const QRgb plain = isWeakened ? theme.down : theme.line;
        const auto stroke = [&](QPointF from, QPointF to) {
            surface.fill(QRectF(from, to).normalized().adjusted(-weight / 2, -weight / 2, weight / 2, weight / 2),
                         isLit ? theme.accent : plain);
        };
        stroke(start, {start.x(), crossing});
        stroke({start.x(), crossing}, {end.x(), crossing});
        stroke({end.x(), crossing}, end);
        const double narrowest = FabricLayout::narrowestBox * camera.scaleX; // the next line is no closer
        const double left = end.x() + weight / 2 + 2;
        const QRectF level(left + 3, (end.y() + start.y()) / 2 - 10, (room + narrowest) / 2 - weight - 10, 20);
        const QRectF upward(left, end.y() + 2, 14, start.y() - end.y() - 4);
        const QString brief = isWeakened && path.room > 0 ? describeWeakened(state(), bundle.lower) : path.brief;
        if (room >= 22 && upward.height() > 24
            && surface.text(level, isWeakened ? brief : path.label, Type::Caption, theme.mutedText) == 0
            && surface.text(level, brief, Type::Caption, theme.mutedText) == 0) {
            surface.upwardText(upward, brief, Type::Caption, theme.mutedText, Qt::AlignHCenter);
        }
    }
}

void FabricView::paintChip(Surface& surface, const QRectF& rect, SwitchId device) const
{
    const Theme& theme = state().theme();
    const bool isOnRail = m_rail >= 0 && (m_layout.rails.carried[device] >> m_rail & 1U) != 0;
    const bool isFaded = (m_rail >= 0 && !isOnRail) || (m_near && m_near->switches[device] == 0);
    const bool isOut = state().usage().damage.switches.contains(device);
    const QRgb plain = blend(theme.card, theme.line, isFaded ? 0.08 : 0.4);
    paintLook(surface, rect,
              isOut ? NodeLook{blend(theme.card, theme.down, 0.45), theme.down, Mark::Cross}
                    : NodeLook{isOnRail && !isFaded ? blend(theme.card, theme.accent, 0.4) : plain});
    if (const auto marked = state().overlay().switches.find(device); marked != state().overlay().switches.end()) {
        const bool isLabelled = rect.height() >= surface.textHeight() && rect.width() >= 56;
        paintLook(surface, rect,
                  {blend(theme.card, marked->second, isLabelled ? 0.35 : 1), marked->second, Mark::Alert});
    }
    if (state().selection() == Subject(device)) {
        surface.frame(rect, theme.accent, 2);
    }
    const bool showsPorts = !isFaded && rect.height() >= surface.textHeight() + 22 && rect.width() > 8;
    QRectF label(rect.left() + 4, rect.top(), rect.width() - 8, showsPorts ? surface.textHeight() + 8 : rect.height());
    if (showsPorts) {
        const QSizeF room(label.width(), rect.height() - label.height() - 3);
        const PortGrid grid = portGridIn(room, countOf(m_layout.ports[device]));
        // In a switch that reaches out of the window, the name and the ports slide towards the part that is seen.
        const QSizeF slack = (room - grid.size).expandedTo({0, 0});
        label.setLeft(label.left() + std::clamp(-rect.left(), 0.0, slack.width()));
        label.translate(0, std::clamp(-rect.top(), 0.0, slack.height()));
        paintPorts(surface, label.bottomLeft(), grid, m_layout.ports[device], device, state());
    }
    if (rect.width() >= 56) {
        surface.text(label, state().cluster().topology.switches[device].name, Type::Name,
                     isFaded ? theme.mutedText : theme.text);
    }
}

void FabricView::paintGroup(Surface& surface, const Camera& camera, GroupId id) const
{
    const Theme& theme = state().theme();
    const SwitchGroup& group = state().cluster().hierarchy.groups[id];
    const QRectF box = camera.toScreen(m_layout.boxes[id]);
    const bool isChosen = state().selection() == Subject(id) || state().previewTarget() == Subject(id);
    if (m_near && m_near->groups[id] == 0) {
        surface.fill(box, blend(theme.canvas, theme.border, 0.3));
        return;
    }
    if (box.width() < 6) {
        surface.fill(
            box, markedOr(state().overlay().groups, id, isChosen ? theme.accent : blend(theme.card, theme.line, 0.5)));
        return;
    }
    surface.fill(box, group.secondary ? theme.section : theme.card);
    if (isChosen) {
        surface.frame(box, theme.accent, 2);
    } else if (state().usage().damage.groups.contains(id) || state().overlay().groups.contains(id)) {
        surface.frame(box, markedOr(state().overlay().groups, id, theme.down), 2);
    } else if (group.isSynthetic()) {
        surface.dashedFrame(box, theme.caution);
    } else {
        surface.frame(box, blend(theme.border, theme.line, 0.4));
    }
    const Face face = faceOf(id, camera);
    if (face.isUpward) {
        surface.upwardText(QRectF(box.left(), face.label.top() + 2, box.width(), face.label.height() - 5), group.label,
                           Type::Name, theme.text);
    } else {
        // The label of a box wider than the window stays in sight.
        QRectF label = face.label.adjusted(2, 0, -2, 0);
        if (label.width() > surface.area().width() / 2) {
            label.setLeft(std::max(label.left(), 6.0));
        }
        const double used = surface.text(label, group.label, Type::Title, theme.text);
        surface.text(label.adjusted(used + 10, 0, 0, 0), m_layout.captions[id], Type::Caption, theme.mutedText);
    }
    if (const QRectF first = face.chip(0); std::min(first.width(), first.height()) >= smallestChip) {
        for (int index = 0; index < countOf(group.switches); ++index) {
            if (const QRectF chip = face.chip(index); chip.intersects(surface.area())) {
                paintChip(surface, chip, group.switches[index]);
            }
        }
    }
}

void FabricView::paintHosts(Surface& surface, const Camera& camera, const NodeList& nodes, const QRectF& shelf) const
{
    const QRectF rect = camera.toScreen(shelf);
    if (!rect.intersects(surface.area())) {
        return;
    }
    NodePainter painter(surface, state());
    if (m_near) {
        surface.fill(rect, blend(state().theme().canvas, state().theme().border, 0.3));
    } else if (rect.width() < 1) {
        painter.paintTogether(nodes, rect);
        return;
    }
    for (const NodeId node : nodes) {
        if (const QRectF cell = camera.toScreen(m_layout.cells[node]);
            cell.intersects(surface.area()) && (!m_near || m_near->nodes.contains(node))) {
            painter.paint(node, lessGap(cell));
        }
    }
}

std::optional<QRectF> FabricView::screenRectOfDevice(Port port, const Camera& camera) const
{
    const Cluster& cluster = state().cluster();
    if (port.adapterId()) {
        const NodeId node = cluster.topology.adapters[port.adapterId()].node;
        return node ? std::optional(camera.toScreen(m_layout.cells[node])) : std::nullopt;
    }
    const GroupId group = cluster.hierarchy.groupOfSwitch[port.switchId()];
    if (!group) {
        return std::nullopt;
    }
    const std::vector<SwitchId>& members = cluster.hierarchy.groups[group].switches;
    return faceOf(group, camera).chip(static_cast<int>(std::ranges::find(members, port.switchId()) - members.begin()));
}

void FabricView::paintCables(Surface& surface, const Camera& camera) const
{
    std::vector<std::pair<Plug, QRgb>> cables;
    for (const Plug& plug : m_selectedPlugs) {
        // Beside a marked cable, the others of the selection stand back.
        const QRgb plain = state().overlay().ports.empty() ? state().theme().accent
                                                           : blend(state().theme().canvas, state().theme().line, 0.6);
        cables.emplace_back(plug, state().usage().damage.ports.contains(plug.near) ? state().theme().down : plain);
    }
    std::erase_if(cables, [this](const auto& each) {
        return state().overlay().ports.contains(each.first.near) || state().overlay().ports.contains(each.first.far);
    });
    cables.insert(cables.end(), state().overlay().cables.begin(), state().overlay().cables.end());
    for (const auto& [plug, accent] : cables) {
        const std::optional<QRectF> near = screenRectOfDevice(plug.near, camera);
        const std::optional<QRectF> far = screenRectOfDevice(plug.far, camera);
        if (near && far) {
            const bool goesUp = far->top() < near->top();
            surface.line({near->center().x(), goesUp ? near->top() : near->bottom(), far->center().x(),
                          goesUp ? far->bottom() : far->top()},
                         accent);
            surface.frame(*far, accent);
        }
    }
}

void FabricView::paintScene(Surface& surface, const Camera& camera) const
{
    if (m_layout.boxes.empty()) {
        return;
    }
    const QRectF seen = camera.toScene(surface.area());
    paintBundles(surface, camera);
    for (const GroupId id : m_layout.boxes.ids()) {
        if (m_layout.boxes[id].intersects(seen)) {
            paintGroup(surface, camera, id);
        }
        paintHosts(surface, camera, state().cluster().hierarchy.groups[id].nodes, m_layout.shelves[id]);
    }
    if (!m_layout.loose.empty()) {
        const QRectF shelf = camera.toScreen(m_layout.looseShelf);
        paintHosts(surface, camera, m_layout.loose, m_layout.looseShelf);
        surface.dashedFrame(shelf.adjusted(-3, -3, 3, 2), state().theme().caution);
        surface.upwardText({shelf.left(), shelf.top() - 128, shelf.width(), 120}, Tr::tr("No switch known"),
                           Type::Caption, state().theme().caution);
    }
    paintCables(surface, camera);
}

} // namespace rackwright
