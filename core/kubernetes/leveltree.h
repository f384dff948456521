#pragma once

#include "core/model/kubernetes.h"

namespace rackwright::kube {

using PlaceId = Id<struct PlaceTag>;

/// The nodes that share the values of some levels: what Kueue and KAI call a domain.
struct Place {
    QString value;
    int level = -1; // of the root
    PlaceId parent;
    std::vector<PlaceId> children;
    int firstNode = 0; // into LevelTree::nodes
    int nodeCount = 0;
};

/// The nodes that bear every level, under one root. Places stand depth first, in the byte order of their values.
struct LevelTree {
    /// `byName` has every node, in the byte order of their names.
    LevelTree(const Table<NodeId, Labels>& labels, const NodeList& byName, QStringList levels);

    [[nodiscard]] std::span<const NodeId> nodesIn(PlaceId place) const;
    [[nodiscard]] int lastLevel() const { return countOf(keys) - 1; }
    /// -1 for a key that is no level.
    [[nodiscard]] int levelOf(const QString& key) const { return static_cast<int>(keys.indexOf(key)); }

    static constexpr PlaceId root{0};
    QStringList keys;
    Table<PlaceId, Place> places;
    std::vector<std::vector<PlaceId>> byLevel;
    NodeList nodes;
    Table<NodeId, PlaceId> placeOfNode; // on the last level
};

} // namespace rackwright::kube
