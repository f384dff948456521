#pragma once

#include "core/faults/survey.h"

namespace rackwright::faults {

/// A host's cable, and the leaf that its peers have it on.
struct Misplaced {
    HostLink link;
    SwitchId home;
};

/// The number that the host has on its other leaves, else the one gap among the leaf's hosts; 0 if neither is free.
[[nodiscard]] int likelyHostPort(const Survey& survey, NodeId host, SwitchId leaf);

/// Two cables that have each other's place make one finding.
void reportMisplaced(const Survey& survey, const std::vector<Misplaced>& misplaced, Findings& findings);

} // namespace rackwright::faults
