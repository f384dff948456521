#pragma once

#include "core/placement/blocksearch.h"

namespace rackwright {

// What topology/block's search comes to, worked out from each block's count of free nodes alone.

/// How many plain jobs of this size start one after another; -1 if only the search can tell.
[[nodiscard]] int countBlockJobs(const BlockLayout& layout, const std::vector<int>& freeByBlock, int size);

/// The largest plain job, up to `limit` nodes, for which some aligned group has the room that Slurm asks for.
[[nodiscard]] int largestBlockJob(const BlockLayout& layout, const std::vector<int>& freeByBlock, int limit);

} // namespace rackwright
