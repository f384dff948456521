#pragma once

#include "core/fabric/hierarchy.h"
#include "core/model/slurmtopology.h"

#include <QSet>

namespace rackwright {

/// The tree that a file stated, exactly as Slurm would see it.
[[nodiscard]] SlurmTopology statedTree(const Topology& topology);

/// The tree to deploy. Each node is under exactly one leaf, and those without topology under "no-topology".
[[nodiscard]] SlurmTopology deriveTree(const Topology& topology, const Hierarchy& hierarchy);

/// Keeps only these nodes, and the switches above them.
void pruneTree(SlurmTopology& tree, const QSet<QString>& nodes);
/// Removes the switches that have no node below them.
void dropEmptySwitches(SlurmTopology& tree);
/// Removes the outermost tiers. Leaves always stay.
void trimTiers(SlurmTopology& tree, int tiers);
/// Puts the switches breadth first from the roots, siblings in byte order, as Topograph does.
void orderBreadthFirst(SlurmTopology& tree);

/// The topologies of Topology::slurm, each name once, in their order.
[[nodiscard]] std::vector<SlurmTopology> statedTopologies(const Topology& topology);

/// Those of the file that gave the NVLink domains, if it has several blocks to a domain; else null.
[[nodiscard]] const SlurmTopology* blocksThatCutDomains(const Topology& topology);

} // namespace rackwright
