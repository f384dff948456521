#pragma once

#include "core/fabric/grouping.h"
#include "core/slurm/slurmtopology.h"

namespace rackwright {

/// The tree that a file stated, exactly as Slurm would see it.
[[nodiscard]] SlurmTopology statedTree(const Topology& topology);

/// The tree to deploy. Each node is under exactly one leaf, and those without topology under "no-topology".
[[nodiscard]] SlurmTopology deriveTree(const Topology& topology, const Hierarchy& hierarchy);

struct BlockOptions {
    std::vector<int> sizes; // empty to keep a block file's, or else to infer them
    bool acceptInferred = false;
};

/// One block for each NVLink domain, in the grouping's order. Nodes without a domain are in no block.
[[nodiscard]] SlurmTopology deriveBlocks(const Topology& topology, const Hierarchy& hierarchy, const Grouping& domains,
                                         const BlockOptions& options);

} // namespace rackwright
