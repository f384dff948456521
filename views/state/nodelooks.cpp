#include "views/state/nodelooks.h"

#include "core/base/tr.h"
#include "core/planning/measures.h"

namespace rackwright {
namespace {

class Colourist {
public:
    Colourist(const Cluster& cluster, const Scenario& scenario, const Usage& usage, const Theme& theme)
        : m_cluster(cluster)
        , m_topology(cluster.topology)
        , m_scenario(scenario)
        , m_usage(usage)
        , m_theme(theme)
        , m_failed{theme.down, inkOn(theme.down), Mark::Cross}
        , m_drained{blend(theme.card, theme.down, 0.3), theme.down, Mark::Cross}
        , m_blank{theme.card, theme.line, Mark::Hollow}
    {
        m_looks.ofNode.reserve(usage.status.size());
    }

    NodeLooks run(Colouring colouring)
    {
        switch (colouring) {
        case Colouring::State:
            byState();
            break;
        case Colouring::Job:
        case Colouring::User:
            byWork(colouring == Colouring::User);
            break;
        case Colouring::Partition:
            byName([this](NodeId node) { return m_topology.slurm.partitionsOf(node).join(u'+'); }, Tr::tr("Partitions"),
                   Tr::tr("No partition known"));
            break;
        case Colouring::Domain:
            byNumber([this](NodeId node) { return m_topology.nodes[node].domain.index; }, Tr::tr("NVLink domains"));
            break;
        case Colouring::Leaf:
            byNumber([this](NodeId node) { return m_cluster.hierarchy.leafOfNode[node].index; }, Tr::tr("Leaf groups"));
            break;
        case Colouring::Power:
            byPower();
            break;
        case Colouring::Origin:
            byName([this](NodeId node) { return originOf(node); }, Tr::tr("Sources"), Tr::tr("Inferred"));
            break;
        }
        addIfUsed(Tr::tr("Down"), m_failed);
        addIfUsed(Tr::tr("Drained"), m_drained);
        return std::move(m_looks);
    }

private:
    /// A node that is down shows as such in every colouring.
    template <typename LookOf>
    void paint(LookOf lookOf)
    {
        for (const NodeId node : m_usage.status.ids()) {
            const NodeLook& down = m_usage.failed.contains(node) ? m_failed : m_drained;
            m_looks.ofNode.add(m_usage.status[node] == NodeStatus::Down ? down : lookOf(node));
        }
    }

    /// For the colourings that show work: its share of each node, and where that is unknown.
    void showUse(QRgb freeFill)
    {
        const NodeLook unknown{m_theme.card, m_theme.caution, Mark::Hollow};
        std::optional<NodeLook> partial;
        for (const NodeId node : m_usage.status.ids()) {
            NodeLook& look = m_looks.ofNode[node];
            const Hardware* hardware = m_topology.hardwareOf(node);
            const bool isBusy = m_usage.status[node] == NodeStatus::Busy;
            if (isBusy && m_usage.unknown.contains(node)) {
                look = unknown;
            } else if (isBusy && hardware != nullptr && m_usage.busyGpus[node] < hardware->gpus) {
                look = {look.fill, 0, Mark::None, static_cast<std::uint8_t>(hardware->gpus), m_usage.busyGpus[node],
                        freeFill};
                partial = {look.fill, 0, Mark::None, 2, 1, freeFill};
            }
        }
        if (partial) {
            m_looks.legend.push_back({Tr::tr("Some GPUs free"), {*partial}});
        }
        addIfUsed(Tr::tr("Use unknown"), unknown);
    }

    void addIfUsed(const QString& label, const NodeLook& look)
    {
        if (std::ranges::find(m_looks.ofNode, look) != m_looks.ofNode.end()) {
            m_looks.legend.push_back({label, {look}});
        }
    }

    void addSamples(const QString& label)
    {
        m_looks.legend.push_back({label, {{m_theme.category(0)}, {m_theme.category(1)}, {m_theme.category(2)}}});
    }

    void byState()
    {
        const std::array<NodeLook, 3> byStatus{
            {{m_theme.free}, {blend(m_theme.card, m_theme.free, 0.22), m_theme.free, Mark::Hollow}, {m_theme.busy}}};
        const NodeLook reserved{blend(m_theme.card, m_theme.category(7), 0.45), m_theme.category(7), Mark::Hollow};
        paint([&](NodeId node) {
            return m_usage.reserved.contains(node) ? reserved
                                                   : byStatus.at(static_cast<std::size_t>(m_usage.status[node]));
        });
        m_looks.legend = {{Tr::tr("Free"), {byStatus[0]}}};
        addIfUsed(Tr::tr("Stranded"), byStatus[1]);
        m_looks.legend.push_back({Tr::tr("Busy"), {byStatus[2]}});
        addIfUsed(Tr::tr("Reserved"), reserved);
        showUse(m_theme.free);
    }

    void byWork(bool isByUser)
    {
        QHash<QString, int> users;
        Table<JobId, int> categories;
        for (const Job& job : m_scenario.jobs) {
            users.insert(job.user, users.value(job.user, countOf(users)));
            categories.add(isByUser ? users.value(job.user) : categories.size());
        }
        const NodeLook busy{m_theme.busy};
        paint([&](NodeId node) {
            const NodeLook& jobless = m_usage.status[node] == NodeStatus::Busy ? busy : m_blank;
            return m_usage.job[node] ? NodeLook{m_theme.category(categories[m_usage.job[node]])} : jobless;
        });
        addSamples(isByUser ? Tr::tr("Users") : Tr::tr("Jobs"));
        m_looks.legend.push_back({Tr::tr("Free"), {m_blank}});
        showUse(m_theme.section);
        addIfUsed(Tr::tr("Other work"), busy);
    }

    void byNumber(const std::function<int(NodeId)>& numberOf, const QString& label)
    {
        paint([&](NodeId node) { return numberOf(node) < 0 ? m_blank : NodeLook{m_theme.category(numberOf(node))}; });
        addSamples(label);
        addIfUsed(Tr::tr("Unknown"), m_blank);
    }

    void byName(const std::function<QString(NodeId)>& labelOf, const QString& manyLabel, const QString& noneLabel)
    {
        constexpr int mostNamed = 5;
        QStringList names;
        paint([&](NodeId node) {
            const QString name = labelOf(node);
            if (!name.isEmpty() && !names.contains(name)) {
                names.push_back(name);
            }
            return name.isEmpty() ? m_blank : NodeLook{m_theme.category(static_cast<int>(names.indexOf(name)))};
        });
        for (int index = 0; index < names.size() && names.size() <= mostNamed; ++index) {
            m_looks.legend.push_back({excerpt(names[index], 28), {{m_theme.category(index)}}});
        }
        if (names.size() > mostNamed) {
            addSamples(manyLabel);
        }
        addIfUsed(noneLabel, m_blank);
    }

    /// An edit if there is one, else the source of its domain or rack. Empty if both are only inferred.
    [[nodiscard]] QString originOf(NodeId id) const
    {
        const Node& node = m_topology.nodes[id];
        if (!node.rack && !node.domain) {
            return {};
        }
        const Origin origin = node.rack && (!node.domain || node.rackOrigin.certainty == Certainty::Edited)
                                  ? node.rackOrigin
                                  : node.domainOrigin;
        return origin.certainty == Certainty::Inferred ? QString() : m_topology.sources[origin.source].shortName();
    }

    void byPower()
    {
        const auto shade = [this](double share) {
            return NodeLook{blend(blend(m_theme.card, m_theme.accent, 0.12), m_theme.accent, share * share)};
        };
        const NodeLook over{m_theme.category(1), m_theme.down, Mark::Hollow};
        Table<NodeGroupId, NodeLook> ofRack;
        for (const NodeGroup& rack : m_cluster.racks.groups) {
            const PowerUse power = powerOf(m_cluster, m_usage, rack);
            const NodeLook within =
                power.budgetWatts > 0 ? shade(std::min(1.0, power.watts / power.budgetWatts)) : m_blank;
            ofRack.add(power.isOver() ? over : within);
        }
        paint([&](NodeId node) { return ofRack[m_cluster.racks.groupOfNode[node]]; });
        m_looks.legend = {
            {Tr::tr("Estimated 20% to 100% of the rack's budget"), {shade(0.2), shade(0.6), shade(0.8), shade(1)}}};
        addIfUsed(Tr::tr("Over it"), over);
        addIfUsed(Tr::tr("No budget known"), m_blank);
    }

    const Cluster& m_cluster;
    const Topology& m_topology;
    const Scenario& m_scenario;
    const Usage& m_usage;
    const Theme& m_theme;
    NodeLook m_failed;
    NodeLook m_drained;
    NodeLook m_blank;
    NodeLooks m_looks;
};

} // namespace

NodeLooks colourNodes(const Cluster& cluster, const Scenario& scenario, const Usage& usage, Colouring colouring,
                      const Theme& theme)
{
    return Colourist(cluster, scenario, usage, theme).run(colouring);
}

void fadeOthers(NodeLooks& looks, const NodeSet& matches, const Theme& theme)
{
    const NodeLook faded{blend(theme.card, theme.border, 0.45)};
    for (const NodeId node : looks.ofNode.ids()) {
        if (!matches.contains(node)) {
            looks.ofNode[node] = faded;
        }
    }
    looks.legend.push_back({Tr::tr("No match"), {faded}});
}

NodeLook vacatedLook(const Theme& theme)
{
    return {blend(theme.card, theme.category(1), 0.25), theme.caution, Mark::Hollow};
}

NodeLook arrivalLook(const Theme& theme)
{
    return {theme.category(1)};
}

} // namespace rackwright
