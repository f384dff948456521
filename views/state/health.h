#pragma once

#include "core/cluster/cluster.h"

#include <map>
#include <set>

namespace rackwright {

/// What the open warnings and errors name. The views mark it without being asked.
struct Health {
    Health() = default;
    Health(const Cluster& cluster, const Findings& findings);

    NodeSet nodes;
    std::set<SwitchId> switches;
    std::set<Port> ports;
    std::map<GroupId, int> groups; // with the number of their switches that are named
};

} // namespace rackwright
