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
    SwitchId director;       // the first chip of the modular switch that it is part of
    bool isLineCard = false; // of a director, whose other chips are its spines

    /// Enough of its cables go to hosts for it to be a leaf.
    [[nodiscard]] bool hasShareOfHosts() const { return hostCables > 0 && hostCables * 4 >= switchCables; }
};

/// The cables, summed up for each switch.
struct SwitchGraph {
    explicit SwitchGraph(const Topology& topology);

    Table<SwitchId, SwitchLinks> links;
    std::vector<SwitchId> nameOrder; // so that no result depends on the order of a dump
    int subnetCount = 0;
    int nodeCount = 0;
};

/// The name of the director that has this chip on a line card or on a spine card; empty if its description names none.
[[nodiscard]] QStringView directorOf(const Switch& chip);

} // namespace rackwright
