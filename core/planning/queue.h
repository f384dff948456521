#pragma once

#include "core/cluster/cluster.h"
#include "core/model/scenario.h"

#include <stop_token>

namespace rackwright {

/// What stands between a waiting job and the nodes that its scheduler would choose. Priorities, limits and dependencies
/// are not looked at.
enum class Prospect : std::uint8_t {
    Fits,    // even after the jobs before it have started
    Behind,  // only if it goes before them
    Unknown, // the preview cannot tell
    Rejected,
    Blocked, // there is no room for it now
};

struct Waiting {
    JobId job;
    Prospect prospect = Prospect::Fits;
};

/// In the order of the queue. Empty after a stop.
[[nodiscard]] std::vector<Waiting> judgeQueue(const Cluster& cluster, const Scenario& scenario,
                                              const std::stop_token& stop = {});

} // namespace rackwright
