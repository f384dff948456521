#pragma once

#include "core/base/finding.h"
#include "core/fabric/hierarchy.h"

namespace rackwright::kube {

struct LabelOptions {
    LabelKeys keys;      // empty parts for Topograph's
    QString sourceLabel; // a label that gives the domain of each node that has it
    int trimmedTiers = 0;

    /// Empty past the end of the chosen keys.
    [[nodiscard]] QString tierKey(int tier) const;
    [[nodiscard]] QString domainKey() const;
    [[nodiscard]] QString fault() const;
};

/// A node's place, as sources spell it.
struct NodePlace {
    QStringList tiers; // closest first
    QString domain;
    QString subDomain;
    bool isFromSourceLabel = false; // its domain is
};

[[nodiscard]] NodePlace placeOf(const Topology& topology, const Hierarchy& hierarchy, NodeId node,
                                const LabelOptions& options);
/// The labels that publish a place. What is unknown has none.
[[nodiscard]] Labels labelsFor(const NodePlace& place, const LabelOptions& options);
/// Its name in Kubernetes, which has no capitals.
[[nodiscard]] QString nameOf(const Node& node);

/// Those keys that label any node, as a scheduler's levels: outermost first, and the host name last. The domain stands
/// where it nests among the tiers.
[[nodiscard]] QStringList arrangeLevels(const Table<NodeId, Labels>& nodes, const QStringList& fabric,
                                        const QStringList& domainKeys);
/// The values of `inner` that occur with several values of `outer`.
[[nodiscard]] QStringList valuesSplitBy(const Table<NodeId, Labels>& nodes, const QString& inner, const QString& outer);

} // namespace rackwright::kube
