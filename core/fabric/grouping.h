#pragma once

#include "core/fabric/hierarchy.h"

namespace rackwright {

/// What a group of nodes rests on. Anything but a fact is a guess, and is shown as one.
enum class Basis : std::uint8_t { Fact, SharedDomain, SharedRack, SharedLeaf, Nothing };

struct NodeGroup {
    QString name;
    Basis basis = Basis::Fact;
    NodeList nodes;
    RackId rack;     // of a rack that is a fact
    DomainId domain; // of a domain that is a fact
    QString label;   // for the views, where a guess may have a shorter one than its name; unique among the groups

    [[nodiscard]] bool isFact() const { return basis == Basis::Fact; }
};

using NodeGroupId = Id<struct NodeGroupTag>;

/// Every node in exactly one group: the known racks or domains first, then guesses for the rest.
struct Grouping {
    Table<NodeGroupId, NodeGroup> groups;
    Table<NodeId, NodeGroupId> groupOfNode;

    [[nodiscard]] int inferredNodeCount() const;
};

[[nodiscard]] Grouping groupIntoRacks(const Topology& topology, const Hierarchy& hierarchy);

/// In the order of a block file if they came from one, else in the order of the fabric.
[[nodiscard]] Grouping groupIntoDomains(const Topology& topology, const Hierarchy& hierarchy);

} // namespace rackwright
