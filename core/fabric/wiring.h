#pragma once

#include "core/fabric/hierarchy.h"

namespace rackwright {

/// One end of a cable, seen from that end.
struct Plug {
    Port near;
    Port far;
    LinkRate rate;

    bool operator==(const Plug&) const = default;
};

/// The cables of one switch or node, in port order. Each is a pass over all cables.
[[nodiscard]] std::vector<Plug> plugsOf(const Topology& topology, SwitchId device);
[[nodiscard]] std::vector<Plug> plugsOf(const Topology& topology, NodeId node);

/// A rail is named after the adapter that most hosts of a leaf use to reach it, such as mlx5_0.
struct Rails {
    QStringList names;                // at most 64
    Table<SwitchId, quint64> carried; // a bit for each name; an upper switch carries the rails below it
};

[[nodiscard]] Rails findRails(const Topology& topology, const Hierarchy& hierarchy);

/// The switch groups that traffic among some nodes passes through.
struct Route {
    std::vector<GroupId> below; // those whose uplinks it uses
    GroupId top;                // where all of it meets; none if no path joins the nodes
};

[[nodiscard]] Route routeAmong(const Hierarchy& hierarchy, std::span<const NodeId> nodes);

/// Bandwidth down over bandwidth up, as in "2:1"; empty if either is unknown.
[[nodiscard]] QString oversubscriptionOf(const SwitchGroup& group);

} // namespace rackwright
