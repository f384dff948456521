#include "views/fabric/fabriclayout.h"

#include "core/base/quantity.h"
#include "core/base/tr.h"
#include "core/fabric/wiring.h"
#include "core/transport/graphvizclient.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace rackwright {
namespace {

constexpr double groupGap = 8;
constexpr double narrowestBox = FabricLayout::narrowestBox;
constexpr double upperHeight = 84;
constexpr double leafHeight = 136;
constexpr double tierGap = 76;
constexpr double shelfGap = 8;
constexpr double hostPitchY = 11;

int hostColumns(int count)
{
    constexpr double usualRows = 20;
    return std::max(1, static_cast<int>(std::ceil(count / std::max(usualRows, std::sqrt(2.0 * count)))));
}

/// A fabric of few leaves has room to show its hosts' names whole.
double hostColumnWidth(const Hierarchy& hierarchy)
{
    constexpr double usualSceneWidth = 600;
    constexpr double widestColumn = 100;
    int columns = 0;
    for (const SwitchGroup& group : hierarchy.groups) {
        columns += group.tier == 0 ? hostColumns(countOf(group.nodes)) : 0;
    }
    return std::clamp(usualSceneWidth / std::max(1, columns), narrowestBox, widestColumn);
}

class FabricArranger {
public:
    explicit FabricArranger(const Cluster& cluster)
        : m_topology(cluster.topology)
        , m_hierarchy(cluster.hierarchy)
        , m_order(m_hierarchy.depthFirst())
        , m_vertexOf(m_hierarchy.groups.size())
    {
        const double columnWidth = hostColumnWidth(m_hierarchy);
        for (const GroupId id : m_order) {
            const SwitchGroup& group = m_hierarchy.groups[id];
            m_topTier = std::max(m_topTier, group.tier);
            m_vertexOf[id] = addVertex(group.tier, columnWidth * hostColumns(countOf(group.nodes)), group.parent);
        }
        // A blank after the last leaf of each upper group sets pods apart, and keeps room under one without leaves.
        for (const GroupId id : m_order) {
            if (const SwitchGroup& group = m_hierarchy.groups[id]; group.tier > 0) {
                addVertex(0, group.children.empty() ? narrowestBox : groupGap, id);
            }
        }
    }

    [[nodiscard]] const LayoutGraph& graph() const { return m_graph; }

    FabricLayout arrange(const std::vector<double>& centres)
    {
        const int count = m_hierarchy.groups.size();
        m_layout.boxes = m_layout.shelves = Table<GroupId, QRectF>(count);
        m_layout.captions = Table<GroupId, QString>(count);
        m_layout.cells = Table<NodeId, QRectF>(m_topology.nodes.size());
        for (const GroupId id : std::views::reverse(m_order)) {
            placeGroup(id, centres[m_vertexOf[id]]);
        }
        placeLooseNodes();
        for (const Bundle& bundle : m_hierarchy.bundles) {
            m_layout.paths.push_back(pathOf(bundle));
        }
        notePorts();
        m_layout.rails = findRails(m_topology, m_hierarchy);
        return std::move(m_layout);
    }

private:
    int addVertex(int rank, double width, GroupId parent)
    {
        const int vertex = countOf(m_graph.vertices);
        m_graph.vertices.push_back({rank, width});
        if (parent) {
            m_graph.edges.push_back({vertex, m_vertexOf[parent]});
        }
        return vertex;
    }

    [[nodiscard]] double topOf(int tier) const { return (m_topTier - tier) * (upperHeight + tierGap); }

    QRectF shelveHosts(const NodeList& nodes, QPointF origin, double width)
    {
        const int columns = hostColumns(countOf(nodes));
        const int rows = (countOf(nodes) + columns - 1) / columns;
        for (int index = 0; index < countOf(nodes); ++index) {
            const auto [column, row] = std::div(index, rows);
            m_layout.cells[nodes[index]] = {origin + QPointF(column * width / columns, row * hostPitchY),
                                            QSizeF(width / columns, hostPitchY)};
        }
        const QRectF shelf(origin, QSizeF(width, rows * hostPitchY));
        m_layout.bounds |= shelf;
        return shelf;
    }

    void placeGroup(GroupId id, double centre)
    {
        const SwitchGroup& group = m_hierarchy.groups[id];
        const double width = m_graph.vertices[m_vertexOf[id]].width;
        QRectF box(centre - width / 2, topOf(group.tier), width, group.tier == 0 ? leafHeight : upperHeight);
        QRectF below;
        for (const GroupId child : group.children) {
            below |= m_layout.boxes[child];
        }
        if (!below.isEmpty()) { // it spans what is under it, so that its bundles run straight down
            box.setLeft(below.left());
            box.setRight(below.right());
        }
        m_layout.boxes[id] = box;
        m_layout.bounds |= box;
        if (!group.nodes.empty()) {
            m_layout.shelves[id] = shelveHosts(group.nodes, box.bottomLeft() + QPointF(0, shelfGap), box.width());
        }
        QStringList parts{group.isSynthetic() ? Tr::tr("not a real switch")
                                              : quantity::switches(countOf(group.switches) + countOf(group.stated))};
        if (const QString ratio = oversubscriptionOf(group); !ratio.isEmpty()) {
            parts.push_back(ratio);
        }
        m_layout.captions[id] = parts.join(u", ");
    }

    void placeLooseNodes()
    {
        for (const NodeId node : m_topology.nodes.ids()) {
            if (!m_hierarchy.leafOfNode[node]) {
                m_layout.loose.push_back(node);
            }
        }
        if (!m_layout.loose.empty() && !m_order.empty()) {
            const QPointF origin(m_layout.bounds.right() + 3 * groupGap, topOf(0) + leafHeight + shelfGap);
            m_layout.looseShelf =
                shelveHosts(m_layout.loose, origin, narrowestBox * hostColumns(countOf(m_layout.loose)));
        }
    }

    BundlePath pathOf(const Bundle& bundle)
    {
        const QRectF& lower = m_layout.boxes[bundle.lower];
        const QRectF& upper = m_layout.boxes[bundle.upper];
        BundlePath path{{lower.center().x(), lower.top()}, {lower.center().x(), upper.bottom()}, lower.top()};
        if (m_hierarchy.groups[bundle.lower].parent == bundle.upper) {
            path.room = lower.width();
            if (bundle.gigabits > 0) {
                path.brief = quantity::bandwidth(bundle.gigabits);
                path.label = u"%1, %2"_s.arg(quantity::cables(bundle.cables), path.brief);
            } else if (bundle.cables > 0) {
                path.label = path.brief = quantity::cables(bundle.cables);
            }
        } else {
            // Second parents and peers keep to the side, each on a lane of its own as far as lanes go.
            constexpr int lanes = 8;
            const int lane = m_crossings++ % lanes;
            const double side = upper.center().x() > lower.center().x() ? 1 : -1;
            path.start.rx() += side * lower.width() * (0.46 - 0.02 * lane);
            path.end.rx() = upper.center().x() - side * upper.width() * (0.46 - 0.02 * lane);
        }
        path.end.rx() = std::clamp(path.end.x(), upper.left() + 2, upper.right() - 2);
        path.crossingY = lower.top() - tierGap * (0.1 + 0.03 * (m_crossings % 8));
        if (upper.top() == lower.top()) {
            path.end.ry() = upper.top();
            m_layout.bounds |= QRectF(path.start.x(), path.crossingY - 2, 1, 1);
        }
        return path;
    }

    void notePorts()
    {
        for (const Switch& device : m_topology.switches) {
            m_layout.ports.add(std::vector<PortUse>(static_cast<std::size_t>(device.ports)));
        }
        const auto note = [this](Port near, Port far) {
            if (const SwitchId device = near.switchId();
                device && near.number() >= 1 && near.number() <= countOf(m_layout.ports[device])) {
                m_layout.ports[device][near.number() - 1] = far.switchId() ? PortUse::ToSwitch : PortUse::ToHost;
            }
        };
        for (const Cable& cable : m_topology.cables) {
            note(cable.from, cable.to);
            note(cable.to, cable.from);
        }
    }

    const Topology& m_topology;
    const Hierarchy& m_hierarchy;
    std::vector<GroupId> m_order;
    Table<GroupId, int> m_vertexOf;
    LayoutGraph m_graph{.gap = groupGap};
    int m_topTier = 0;
    int m_crossings = 0;
    FabricLayout m_layout;
};

} // namespace

Parsed<FabricLayout> layOutFabric(const Cluster& cluster, const std::stop_token& stop)
{
    FabricArranger arranger(cluster);
    const Parsed<std::vector<double>> centres = layOutWithGraphviz(arranger.graph(), stop);
    if (!centres.value) {
        return {std::nullopt, centres.error};
    }
    return {arranger.arrange(*centres.value)};
}

} // namespace rackwright
