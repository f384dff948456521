#pragma once

#include "core/base/nodeset.h"
#include "core/fabric/grouping.h"
#include "core/model/slurmtopology.h"
#include "core/slurm/release.h"

namespace rackwright {

enum class Layout : std::uint8_t {
    Fabric,    // blocks follow the fabric and keep their domains' names
    Topograph, // order, sizes, padding and names as NVIDIA Topograph has them
};

/// Names a block after its nodes.
struct BlockNaming {
    QString pattern; // an RE2 expression, searched for in each node's name; empty to keep the usual names
    QString format;  // in which ${1} or ${name} stands for a capture
};

struct BlockOptions {
    std::vector<int> sizes; // empty to keep a block file's, or else to infer them
    bool acceptInferred = false;
    bool pads = true; // with empty blocks, so that larger blocks end where switches do
    BlockNaming naming;
};

struct BlockRequest {
    BlockOptions options;
    Layout layout = Layout::Fabric;
    Release release = latestRelease;
    std::optional<NodeSet> within; // by default, all nodes
};

struct BlockPlan {
    SlurmTopology topology{Plugin::Block}; // nodes without a domain are in no block
    Findings findings;
};

[[nodiscard]] BlockPlan layOutBlocks(const Topology& topology, const Hierarchy& hierarchy, const Grouping& domains,
                                     const BlockRequest& request);

} // namespace rackwright
