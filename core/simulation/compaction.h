#pragma once

#include "core/simulation/tenancy.h"

namespace rackwright::sim {

/// Starts a job that the free nodes would hold if they were together, by restarting smaller ones elsewhere. It moves
/// no more nodes than the job has, and changes nothing unless every moved job runs on at once. The preview's search
/// for the fewest moves would take too long here.
[[nodiscard]] bool startByMoving(int task, Seconds now, const NodePool& pool, const Workload& workload,
                                 const std::vector<const Shape*>& shapes, Tenancy& tenancy, Placer& placer);

} // namespace rackwright::sim
