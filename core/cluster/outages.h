#pragma once

#include "core/fabric/hierarchy.h"
#include "core/model/scenario.h"

#include <map>
#include <set>

namespace rackwright {

/// What a scenario's switches and cables that are out of service do to the cluster.
struct Damage {
    Damage() = default;
    /// A node is out if it has lost a link to the fabric that schedules it, or if a switch group above it has lost
    /// every uplink.
    Damage(const Topology& topology, const Hierarchy& hierarchy, const std::vector<Outage>& outages);

    NodeList drained;
    NodeList failed;
    std::set<SwitchId> switches;
    std::set<Port> ports;                 // both ends of each dead cable
    std::map<GroupId, double> lostUplink; // in Gb/s
    std::set<GroupId> groups;             // with a switch or cable out
};

} // namespace rackwright
