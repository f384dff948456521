#include "core/merge/nodeplaces.h"

#include "core/base/hostlist.h"
#include "core/base/tr.h"
#include "core/merge/forget.h"

#include <algorithm>

namespace rackwright {
namespace {

/// One of the parts of Topology=.
struct NamedPlace {
    QString topology;
    QStringList path; // a block, or the switches down to a leaf
};

std::vector<NamedPlace> placesIn(const NodePlaces& stated)
{
    std::vector<NamedPlace> places;
    for (const QString& part : stated.places.split(u',')) {
        if (QStringList path = part.split(u':', Qt::SkipEmptyParts); path.size() > 1) {
            const QString topology = path.takeFirst();
            places.push_back({topology, path});
        }
    }
    return places;
}

/// For each node, the statement that holds; null if there is none. A controller knows better than its slurm.conf.
Table<NodeId, const NodePlaces*> statementsOf(const Topology& topology)
{
    Table<NodeId, const NodePlaces*> statements(topology.nodes.size());
    for (const NodePlaces& stated : topology.slurm.nodePlaces) {
        const Source& source = topology.sources[stated.origin.source];
        const bool isFile = source.has(Trait::Configuration) && !source.isLive();
        for (const NodeId node : stated.nodes) {
            statements[node] = statements[node] != nullptr && isFile ? statements[node] : &stated;
        }
    }
    return statements;
}

class NodePlacer {
public:
    explicit NodePlacer(Topology& topology)
        : m_topology(topology)
        , m_statements(statementsOf(topology))
        , m_hasFile(!topology.slurm.topologies.empty() || topology.hasSourceThat(Trait::TopologyFile))
    {
        for (const DomainId id : topology.domains.ids()) {
            m_domains.insert(topology.domains[id].name, id);
        }
        for (const LogicalSwitchId id : topology.logicalSwitches.ids()) {
            m_switches.insert(topology.logicalSwitches[id].name, id);
        }
    }

    Findings run()
    {
        takeOutOfFiles();
        for (const NodePlaces& stated : m_topology.slurm.nodePlaces) {
            NodeList nodes = stated.nodes;
            std::erase_if(nodes, [&](NodeId node) { return m_statements[node] != &stated; });
            if (!nodes.empty()) {
                place(nodes, stated);
            }
        }
        for (LogicalSwitch& logical : m_topology.logicalSwitches) {
            std::ranges::sort(logical.nodes);
        }
        return std::move(m_findings);
    }

private:
    /// Slurm also takes a node out of every topology that its Topology= does not name.
    void takeOutOfFiles()
    {
        const auto isMoved = [this](NodeId node) { return node && m_statements[node] != nullptr; };
        for (SlurmTopology& slurm : m_topology.slurm.topologies) {
            for (SlurmEntry& entry : slurm.entries) {
                if (entry.nodes && (slurm.plugin == Plugin::Tree || slurm.plugin == Plugin::Block)) {
                    entry.nodes->removeIf([&](const QString& name) { return isMoved(m_topology.findNode(name)); });
                }
            }
        }
        for (LogicalSwitch& logical : m_topology.logicalSwitches) {
            if (m_topology.sources[logical.origin.source].isFromSlurm()) {
                std::erase_if(logical.nodes, isMoved);
            } else {
                m_underOtherTree.insert(logical.nodes);
            }
        }
    }

    void place(const NodeList& nodes, const NodePlaces& stated)
    {
        std::vector<NamedPlace> places = placesIn(stated);
        std::ranges::stable_partition(places, [this](const NamedPlace& each) {
            const SlurmTopology* slurm = runningTopologyOf(each);
            return slurm != nullptr && slurm->isDefault;
        });
        bool isPlaced = false;
        bool hasBlock = false;
        bool hasLeaf = false;
        for (const NamedPlace& each : places) {
            SlurmTopology* const slurm = runningTopologyOf(each);
            const std::optional<Plugin> plugin = slurm != nullptr ? slurm->plugin : pluginOf(each);
            if (!plugin || (slurm != nullptr && !enter(*slurm, each.path, nodes))) {
                continue;
            }
            isPlaced = true;
            if (plugin == Plugin::Block && !std::exchange(hasBlock, true)) {
                const bool isGuess = !m_hasFile && pluginFromKey(m_topology.slurm.plugin) != Plugin::Block;
                putInDomain(each.path.front(), nodes,
                            {stated.origin.source, isGuess ? Certainty::Inferred : Certainty::Reported});
            } else if (plugin == Plugin::Tree && !std::exchange(hasLeaf, true)) {
                putUnderLeaf(each.path, nodes, stated.origin);
            }
        }
        // The sources may have only some of the topologies, or none until the next is merged.
        if (!isPlaced && m_hasFile) {
            const QStringList names = m_topology.namesOf(nodes);
            m_findings.push_back(
                {Severity::Warning, u"unknown-place"_s,
                 Tr::say("Topology= puts %1 in %2, but the topology has no such block or leaf; check the name")
                     .arg(briefHostList(names), excerpt(stated.places)),
                 names, m_topology.sources[stated.origin.source].name});
        }
    }

    [[nodiscard]] SlurmTopology* runningTopologyOf(const NamedPlace& place) const
    {
        // scontrol show topology does not give a topology's name.
        std::vector<SlurmTopology>& all = m_topology.slurm.topologies;
        const auto found = all.size() == 1 ? all.begin() : std::ranges::find(all, place.topology, &SlurmTopology::name);
        return found == all.end() ? nullptr : &*found;
    }

    /// Of a topology.conf, which is kept only as domains or switches, or of a file that is not at hand.
    [[nodiscard]] std::optional<Plugin> pluginOf(const NamedPlace& place) const
    {
        if (m_hasFile) {
            if (m_switches.contains(place.path.front())) {
                return Plugin::Tree;
            }
            return m_domains.contains(place.path.front()) ? std::optional(Plugin::Block) : std::nullopt;
        }
        if (place.path.size() > 1) {
            // A ring's place is a name and a position.
            return place.path.back().front().isDigit() ? std::nullopt : std::optional(Plugin::Tree);
        }
        // A leaf alone does not tell what is above it.
        const bool isTree = pluginFromKey(m_topology.slurm.plugin) == Plugin::Tree
                            || place.topology.contains(u"tree", Qt::CaseInsensitive);
        return isTree ? std::nullopt : std::optional(Plugin::Block);
    }

    /// Slurm makes the switches below a known one, but no block and no root. False if it would refuse.
    bool enter(SlurmTopology& slurm, const QStringList& path, const NodeList& nodes) const
    {
        if (slurm.plugin != Plugin::Tree && slurm.plugin != Plugin::Block) {
            return true;
        }
        std::optional<std::size_t> last;
        for (const QString& name : path) {
            const auto index = static_cast<std::size_t>(std::ranges::find(slurm.entries, name, &SlurmEntry::name)
                                                        - slurm.entries.begin());
            if (index == slurm.entries.size()) {
                if (!last || slurm.plugin == Plugin::Block) {
                    return false;
                }
                slurm.entries[*last].children = slurm.entries[*last].childNames() + QStringList{name};
                slurm.entries[*last].nodes.reset();
                slurm.entries.push_back({name});
            }
            last = index;
        }
        SlurmEntry& unit = slurm.entries[last.value_or(0)];
        if (unit.childNames().isEmpty()) {
            unit.nodes = unit.nodeNames() + m_topology.namesOf(nodes);
        }
        return unit.childNames().isEmpty();
    }

    /// What the GPUs or the user say of a domain stands.
    void putInDomain(const QString& name, const NodeList& nodes, Origin origin)
    {
        for (const NodeId id : nodes) {
            Node& node = m_topology.nodes[id];
            if (node.domain && !m_topology.sources[node.domainOrigin.source].isFromSlurm()) {
                continue;
            }
            m_topology.domainsAreBlocks = m_topology.domainsAreBlocks || m_topology.domains.empty();
            DomainId& domain = m_domains[name];
            domain = domain ? domain : m_topology.domains.add({name, origin});
            node.domain = domain;
            node.domainOrigin = origin;
        }
    }

    void putUnderLeaf(const QStringList& path, const NodeList& nodes, Origin origin)
    {
        if (m_underOtherTree.countAmong(nodes) > 0) {
            return;
        }
        LogicalSwitchId last;
        for (const QString& name : path) {
            LogicalSwitchId& id = m_switches[name];
            if (!id) {
                id = m_topology.logicalSwitches.add({.name = name, .origin = origin});
                if (last) {
                    m_topology.logicalSwitches[last].children.push_back(id);
                }
            }
            last = id;
        }
        if (LogicalSwitch& leaf = m_topology.logicalSwitches[last]; leaf.children.empty()) {
            leaf.nodes.insert(leaf.nodes.end(), nodes.begin(), nodes.end());
        }
    }

    Topology& m_topology;
    Table<NodeId, const NodePlaces*> m_statements;
    bool m_hasFile;
    NodeSet m_underOtherTree{m_topology.nodes.size()};
    QHash<QString, DomainId> m_domains;
    QHash<QString, LogicalSwitchId> m_switches;
    Findings m_findings;
};

} // namespace

void withdrawNodePlaces(Topology& topology)
{
    // A source that has the topologies too owns the blocks and switches, which must stay.
    QSet<int> settled;
    for (const SlurmTopology& slurm : topology.slurm.topologies) {
        settled.insert(slurm.origin.source.index);
    }
    NodeSet moved(topology.nodes.size());
    for (const NodePlaces& stated : topology.slurm.nodePlaces) {
        moved.insert(stated.nodes);
        if (!settled.contains(stated.origin.source.index)) {
            settled.insert(stated.origin.source.index);
            forgetPlaces(topology, stated.origin.source);
        }
    }
    for (LogicalSwitch& logical : topology.logicalSwitches) {
        if (topology.sources[logical.origin.source].isFromSlurm()) {
            std::erase_if(logical.nodes, [&moved](NodeId node) { return moved.contains(node); });
        }
    }
}

Findings applyNodePlaces(Topology& topology)
{
    return topology.slurm.nodePlaces.empty() ? Findings() : NodePlacer(topology).run();
}

} // namespace rackwright
