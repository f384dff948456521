#pragma once

#include "core/model/topology.h"

namespace rackwright::kube {

/// The labels by which one platform gives topology.
struct LabelFamily {
    QString name;           // empty if none is recognised
    QStringList fabric;     // closest first
    QStringList domainKeys; // the first that a node has counts
    QString subDomain;
    QStringList rackKeys;        // the first that a node has counts
    bool needsEveryTier = false; // nodes off the fabric have some of its labels too

    /// Outermost first, without the tiers that it lacks. Here as below, a placeholder is no place.
    [[nodiscard]] QStringList switchPathOf(const Labels& labels) const;
    /// Empty if the node has none.
    [[nodiscard]] QString domainOf(const Labels& labels) const;
    [[nodiscard]] QString rackOf(const Labels& labels) const;
};

/// The user's keys, or else the family that places most nodes. It lists only keys that some node has.
[[nodiscard]] LabelFamily familyOf(const Topology& topology, const LabelKeys& chosen);

} // namespace rackwright::kube
