#pragma once

#include "core/model/topology.h"

namespace rackwright {

/// A rail-optimised, non-blocking fat tree. Each NIC of a node is on a rail of its own.
struct FabricDesign {
    LinkRate rate;
    int switchPorts = 0;
    int nodesPerLeaf = 0;
    int nodesPerUnit = 0;  // of a scalable unit
    int twoTierUnits = 0;  // the most units that leaves and spines alone can join
    int unitsPerPod = 0;   // under one set of spines, when there is a core tier
    int spinesPerRail = 0; // in a pod
};

/// A product that a cluster can be built from.
struct SystemDesign {
    QString id;
    QString hostPrefix;
    Hardware hardware;
    std::vector<int> nodeUnits; // the lowest rack unit of each node, from the bottom
    std::vector<Fitting> fittings;
    FabricDesign fabric;
    RackPower power;

    [[nodiscard]] int nodesPerRack() const { return countOf(nodeUnits); }
    [[nodiscard]] int racksPerDomain() const { return std::max(1, hardware.nodesPerDomain / nodesPerRack()); }
};

/// The systems in resources/catalogue.json.
[[nodiscard]] const std::vector<SystemDesign>& catalogue();
[[nodiscard]] const SystemDesign* findSystem(QStringView id);

} // namespace rackwright
