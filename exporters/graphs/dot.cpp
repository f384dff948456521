#include "core/base/tr.h"
#include "exporters/writing/exporter.h"

#include <map>

namespace rackwright {
namespace {

/// In a DOT string a backslash starts an escape, and in a label an ampersand starts an entity.
QString dotString(const QString& text)
{
    return u'"'
           + excerpt(text, countOf(text)).replace(u'\\', u"\\\\"_s).replace(u'"', u"\\\""_s).replace(u'&', u"&amp;"_s)
           + u'"';
}

class DotWriter {
public:
    explicit DotWriter(const Cluster& cluster)
        : m_topology(cluster.topology)
        , m_hierarchy(cluster.hierarchy)
    {
    }

    Artifact run()
    {
        if (m_topology.switches.empty() && m_topology.logicalSwitches.empty()) {
            return {{},
                    Verdict::Fatal,
                    {{Severity::Error, u"no-fabric"_s,
                      Tr::say("no source describes the fabric; add an ibnetdiscover dump or a tree topology.conf")}}};
        }
        m_text = "graph fabric {\n  node [shape=box];\n";
        for (const NodeId node : m_topology.nodes.ids()) {
            addVertex(u"n%1"_s.arg(node.index), m_topology.nodes[node].name, u"ellipse"_s);
        }
        if (m_hierarchy.isStated) {
            addStated();
        } else {
            addCabled();
        }
        return {m_text + "}\n", Verdict::Ok};
    }

private:
    void addVertex(const QString& id, const QString& name, const QString& shape = {})
    {
        m_text += u"  %1 [label=%2%3];\n"_s.arg(id, dotString(name), shape.isEmpty() ? shape : u", shape="_s + shape)
                      .toUtf8();
    }

    void addEdge(const QString& upper, const QString& lower, const QString& attributes = {})
    {
        m_text += u"  %1 -- %2%3;\n"_s.arg(upper, lower, attributes).toUtf8();
    }

    void addStated()
    {
        for (const LogicalSwitchId id : m_topology.logicalSwitches.ids()) {
            const LogicalSwitch& logical = m_topology.logicalSwitches[id];
            const QString vertex = u"s%1"_s.arg(id.index);
            addVertex(vertex, logical.name);
            for (const LogicalSwitchId child : logical.children) {
                addEdge(vertex, u"s%1"_s.arg(child.index));
            }
            for (const NodeId node : logical.nodes) {
                addEdge(vertex, u"n%1"_s.arg(node.index));
            }
        }
    }

    [[nodiscard]] QString vertexOf(Port port) const
    {
        if (port.switchId()) {
            return u"s%1"_s.arg(port.switchId().index);
        }
        const NodeId node = m_topology.adapters[port.adapterId()].node;
        return node ? u"n%1"_s.arg(node.index) : u"a%1"_s.arg(port.adapterId().index);
    }

    [[nodiscard]] QString portName(Port port) const
    {
        const QString number = m_topology.portName(port);
        return dotString(port.switchId() || !m_topology.adapters[port.adapterId()].node
                             ? number
                             : m_topology.adapters[port.adapterId()].label + u'/' + number);
    }

    [[nodiscard]] int tierOf(Port port) const
    {
        const GroupId group = port.switchId() ? m_hierarchy.groupOfSwitch[port.switchId()] : GroupId();
        return group ? m_hierarchy.groups[group].tier : -1;
    }

    void addCabled()
    {
        for (const SwitchId id : m_topology.switches.ids()) {
            addVertex(u"s%1"_s.arg(id.index), m_topology.switches[id].name);
        }
        for (const AdapterId id : m_topology.adapters.ids()) {
            if (const Adapter& adapter = m_topology.adapters[id];
                !adapter.node && adapter.kind != AdapterKind::Aggregation) {
                addVertex(u"a%1"_s.arg(id.index), m_topology.deviceName(Port(id, 1)), u"plain"_s);
            }
        }
        for (const Cable& cable : m_topology.cables) {
            if (cable.to.adapterId() && m_topology.adapters[cable.to.adapterId()].kind == AdapterKind::Aggregation) {
                continue;
            }
            const auto [upper, lower] = tierOf(cable.from) >= tierOf(cable.to) ? std::pair(cable.from, cable.to)
                                                                               : std::pair(cable.to, cable.from);
            addEdge(vertexOf(upper), vertexOf(lower),
                    u" [from_port=%1, to_port=%2, rate=%3]"_s.arg(portName(upper), portName(lower),
                                                                  dotString(cable.rate.toString())));
        }
    }

    const Topology& m_topology;
    const Hierarchy& m_hierarchy;
    QByteArray m_text;
};

} // namespace

extern const Exporter dotExporter{
    u"dot",
    u"fabric.dot",
    {.domains = false},
    [] { return Tr::tr("The fabric, as Graphviz DOT"); },
    [](const Cluster& cluster, const ExportOptions&) { return DotWriter(cluster).run(); }};

} // namespace rackwright
