#pragma once

#include "core/base/nodeset.h"
#include "core/model/jobrequest.h"

namespace rackwright {

/// A request with its names resolved.
struct Demand {
    const JobRequest& request;
    NodeList named;
    NodeSet allowed; // all nodes but the excluded ones
};

/// One greedy pass over the free nodes.
struct Attempt {
    enum class Outcome : std::uint8_t {
        Found,
        Failed,
        DeadEnd,   // worth another pass without one of `nodes`, which were picked so far
        DeadGroup, // worth another pass without all of `nodes`
        Crash,     // the real controller would die here
    };
    Outcome outcome = Outcome::Failed;
    NodeList nodes;
};

/// Picks up to `most` of the candidates that are still free, first in name order first. Returns how many.
inline int takeFirstFree(std::span<const NodeId> candidates, int most, NodeSet& free, NodeList& picked)
{
    int taken = 0;
    for (auto node = candidates.begin(); node != candidates.end() && taken < most; ++node) {
        if (free.contains(*node)) {
            free.erase(*node);
            picked.push_back(*node);
            ++taken;
        }
    }
    return taken;
}

} // namespace rackwright
