#include "app/engine/publish/footprint.h"

#include <map>

namespace rackwright {

Footprint Footprint::of(const Topology& topology)
{
    const Hierarchy hierarchy = buildHierarchy(topology);
    Footprint footprint;
    std::map<GroupId, QStringList> tiersOfLeaf;
    std::map<QString, QStringList> byTop;
    for (const NodeId node : topology.nodes.ids()) {
        if (hierarchy.isPlaced(node)) {
            QStringList& tiers = tiersOfLeaf[hierarchy.leafOfNode[node]];
            tiers = tiers.isEmpty() ? hierarchy.tiersOf(node) : tiers;
            byTop[tiers.back()].push_back(topology.nodes[node].name);
            footprint.tiers = std::max(footprint.tiers, countOf(tiers));
        }
        if (topology.nodes[node].domain) {
            footprint.inDomain.insert(topology.nodes[node].name);
        }
    }
    for (auto& [top, nodes] : byTop) {
        footprint.trees.push_back(std::move(nodes));
    }
    return footprint;
}

QSet<QString> Footprint::withLeaf() const
{
    QSet<QString> nodes;
    for (const QStringList& tree : trees) {
        nodes.unite({tree.begin(), tree.end()});
    }
    return nodes;
}

int Footprint::size() const
{
    return countOf(withLeaf() + inDomain);
}

QStringList Footprint::droppedIn(const Footprint& after) const
{
    return ((withLeaf() - after.withLeaf()) + (inDomain - after.inDomain)).values();
}

bool Footprint::losesUpperSwitchesIn(const Footprint& after) const
{
    if (after.trees.empty() || tiers <= 1) {
        return false;
    }
    QHash<QString, const QStringList*> treeOf;
    for (const QStringList& tree : after.trees) {
        for (const QString& node : tree) {
            treeOf.insert(node, &tree);
        }
    }
    return after.tiers < tiers
           || std::ranges::any_of(
               trees,
               [&treeOf](const QStringList& tree) {
                   QSet<const QStringList*> parts;
                   for (const QString& node : tree) {
                       parts.insert(treeOf.value(node));
                   }
                   parts.remove(nullptr);
                   return parts.size() > 1;
               });
}

} // namespace rackwright
