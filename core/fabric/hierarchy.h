#pragma once

#include "core/model/topology.h"

namespace rackwright {

using GroupId = Id<struct GroupTag>;

/// Switches that a scheduler sees as one, such as the rail leaves of a rack or the spines of a pod.
struct SwitchGroup {
    QString name; // plain and unique
    int tier = 0; // 0 for leaves
    std::vector<SwitchId> switches;
    std::vector<LogicalSwitchId> stated; // in place of `switches`, when a file states the tree
    GroupId parent;
    std::vector<GroupId> children;
    NodeList nodes;     // only on tier 0
    int nodesBelow = 0; // at any depth
    int unnamedAdapters = 0;
    int downCables = 0;
    int upCables = 0;
    double downGigabits = 0; // 0 if the rate of any cable is unknown, like the next
    double upGigabits = 0;
    bool secondary = false; // part of a fabric, such as storage, that yields its hosts to a faster one
    QString label;          // for the views, which have little room; unique too

    /// Made up to keep the tree even: the leaf of hosts that sit on a spine, or a top over peers.
    [[nodiscard]] bool isSynthetic() const { return switches.empty() && stated.empty(); }
};

/// All cables between two groups. A stated tree has links without cables.
struct Bundle {
    GroupId lower;
    GroupId upper; // on the same tier, for cables between peers
    int cables = 0;
    double gigabits = 0;
};

/// One of several networks, such as compute and storage.
struct FabricSummary {
    SwitchId top; // the first of its highest switches
    int switches = 0;
    int hosts = 0;
    double gigabits = 0; // of all its host links
    bool isSecondary = false;
};

/// The fabric as a forest of switch groups, derived from the real graph. Each node is under at most one leaf.
struct Hierarchy {
    Table<GroupId, SwitchGroup> groups;
    std::vector<GroupId> roots;
    std::vector<Bundle> bundles;
    std::vector<FabricSummary> fabrics; // empty if all switches are one fabric
    Table<NodeId, GroupId> leafOfNode;
    Table<SwitchId, GroupId> groupOfSwitch;
    bool isStated = false; // no cable reaches a host, so it follows the tree that a file states

    /// Parents before children, siblings in order.
    [[nodiscard]] std::vector<GroupId> depthFirst() const;
    [[nodiscard]] NodeList nodesUnder(GroupId group) const;
    /// It has a leaf, and that is not "no-topology", under which our exports and Topograph's put the rest.
    [[nodiscard]] bool isPlaced(NodeId node) const
    {
        return leafOfNode[node] && !groups[leafOfNode[node]].name.startsWith(u"no-topology");
    }
    /// The names of the groups above a node, closest first.
    [[nodiscard]] QStringList tiersOf(NodeId node) const;
    /// Fills in children, roots, leafOfNode and nodesBelow from the groups' parents and nodes.
    void link(int nodeCount);
};

[[nodiscard]] Hierarchy buildHierarchy(const Topology& topology);

/// The tiers of a node, closest first, without the switches that were made up to keep the tree even.
[[nodiscard]] QStringList reportedTiersOf(const Topology& topology, const Hierarchy& hierarchy, NodeId node);

} // namespace rackwright
