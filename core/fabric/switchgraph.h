#pragma once

#include "core/fabric/overlap.h"
#include "core/model/topology.h"

namespace rackwright {

struct SwitchLinks {
    ReachList switches; // without cables from the switch to itself
    ReachList hosts;    // named ones
    int hostCables = 0; // to any host, named or not
    int switchCables = 0;
    double hostGigabits = 0; // to named hosts
    int subnet = 0;          // switches that cables connect share a number
};

/// The cables, summed up for each switch.
struct SwitchGraph {
    explicit SwitchGraph(const Topology& topology);

    Table<SwitchId, SwitchLinks> links;
    std::vector<SwitchId> nameOrder; // so that no result depends on the order of a dump
    int subnetCount = 0;
    int nodeCount = 0;
};

} // namespace rackwright
