#include "core/kubernetes/leveltree.h"

#include <algorithm>

namespace rackwright::kube {

LevelTree::LevelTree(const Table<NodeId, Labels>& labels, const NodeList& byName, QStringList levels)
    : keys(std::move(levels))
    , byLevel(keys.size())
    , placeOfNode(labels.size())
{
    Table<NodeId, QStringList> paths(labels.size());
    for (const NodeId node : byName) {
        for (const QString& key : std::as_const(keys)) {
            if (const auto found = labels[node].find(key); found != labels[node].end()) {
                paths[node].push_back(*found);
            }
        }
        if (paths[node].size() == keys.size()) {
            nodes.push_back(node);
        }
    }
    std::ranges::stable_sort(nodes, [&paths](NodeId left, NodeId right) { return paths[left] < paths[right]; });
    places.add({.nodeCount = countOf(nodes)});
    for (int index = 0; index < countOf(nodes); ++index) {
        PlaceId place = root;
        for (int level = 0; level < keys.size(); ++level) {
            const QString& value = paths[nodes[index]][level];
            if (places[place].children.empty() || places[places[place].children.back()].value != value) {
                byLevel[level].push_back(places.add({value, level, place, {}, index}));
                places[place].children.push_back(byLevel[level].back());
            }
            place = places[place].children.back();
            ++places[place].nodeCount;
        }
        placeOfNode[nodes[index]] = place;
    }
}

std::span<const NodeId> LevelTree::nodesIn(PlaceId place) const
{
    return std::span(nodes).subspan(places[place].firstNode, places[place].nodeCount);
}

} // namespace rackwright::kube
