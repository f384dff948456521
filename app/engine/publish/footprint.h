#pragma once

#include "core/base/finding.h"
#include "core/fabric/hierarchy.h"

#include <QSet>

namespace rackwright {

/// Which nodes a published topology places. The guards compare two of them.
struct Footprint {
    std::vector<QStringList> trees; // the nodes that have a leaf, by their top switch
    QSet<QString> inDomain;
    int tiers = 0; // 0 if unknown

    [[nodiscard]] static Footprint of(const Topology& topology);
    [[nodiscard]] QSet<QString> withLeaf() const;
    /// The nodes that have a leaf or a domain.
    [[nodiscard]] int size() const;
    /// Those that lose either in `after`.
    [[nodiscard]] QStringList droppedIn(const Footprint& after) const;
    /// Whether nodes that shared a tree no longer do in `after`, or its trees are lower.
    [[nodiscard]] bool losesUpperSwitchesIn(const Footprint& after) const;
};

} // namespace rackwright
