#include "views/nodelooks.h"

#include "core/model/tr.h"

namespace rackwright {
namespace {

/// Each node's category under a colouring other than State; -1 for none.
Table<NodeId, int> categoriesOf(const Cluster& cluster, const Scenario& scenario, const Usage& usage,
                                Colouring colouring)
{
    QHash<QString, int> users;
    Table<JobId, int> userOfJob;
    for (const Job& job : scenario.jobs) {
        if (!users.contains(job.user)) {
            users.insert(job.user, countOf(users));
        }
        userOfJob.add(users.value(job.user));
    }
    Table<NodeId, int> categories(cluster.topology.nodes.size(), -1);
    for (const NodeId node : categories.ids()) {
        if (colouring == Colouring::Domain) {
            categories[node] = cluster.topology.nodes[node].domain.index;
        } else if (colouring == Colouring::Leaf) {
            categories[node] = cluster.hierarchy.leafOfNode[node].index;
        } else if (const JobId job = usage.job[node]) {
            categories[node] = colouring == Colouring::Job ? job.index : userOfJob[job];
        }
    }
    return categories;
}

QString categoryLabel(Colouring colouring)
{
    switch (colouring) {
    case Colouring::Job:
        return Tr::tr("Jobs");
    case Colouring::User:
        return Tr::tr("Users");
    case Colouring::Domain:
        return Tr::tr("NVLink domains");
    default:
        return Tr::tr("Leaf groups");
    }
}

} // namespace

NodeLooks colourNodes(const Cluster& cluster, const Scenario& scenario, const Usage& usage, Colouring colouring,
                      const Theme& theme)
{
    const NodeLook busy{theme.busy};
    const NodeLook down{theme.down, inkOn(theme.down), Mark::Cross};
    NodeLooks looks;
    looks.ofNode.reserve(usage.status.size());
    if (colouring == Colouring::State) {
        const std::array<NodeLook, 4> byStatus{
            {{theme.free}, {blend(theme.card, theme.free, 0.22), theme.free, Mark::Hollow}, busy, down}};
        for (const NodeStatus status : usage.status) {
            looks.ofNode.add(byStatus.at(static_cast<std::size_t>(status)));
        }
        looks.legend = {{Tr::tr("Free"), {byStatus[0]}}, {Tr::tr("Busy"), {busy}}, {Tr::tr("Down"), {down}}};
        if (usage.whole.stranded > 0) {
            looks.legend.insert(looks.legend.begin() + 1, {Tr::tr("Stranded"), {byStatus[1]}});
        }
        return looks;
    }

    const bool showsWork = colouring == Colouring::Job || colouring == Colouring::User;
    const NodeLook blank{theme.card, theme.line, Mark::Hollow};
    const Table<NodeId, int> categories = categoriesOf(cluster, scenario, usage, colouring);
    for (const NodeId node : categories.ids()) {
        if (usage.status[node] == NodeStatus::Down) {
            looks.ofNode.add(down);
        } else if (categories[node] >= 0) {
            looks.ofNode.add({theme.category(categories[node])});
        } else {
            looks.ofNode.add(showsWork && usage.status[node] == NodeStatus::Busy ? busy : blank);
        }
    }
    looks.legend = {{categoryLabel(colouring), {{theme.category(0)}, {theme.category(1)}, {theme.category(2)}}},
                    {showsWork ? Tr::tr("Free") : Tr::tr("Unknown"), {blank}},
                    {Tr::tr("Down"), {down}}};
    if (showsWork && !scenario.busy.empty()) {
        looks.legend.push_back({Tr::tr("Other work"), {busy}});
    }
    return looks;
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

} // namespace rackwright
