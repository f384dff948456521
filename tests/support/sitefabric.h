#pragma once

#include "core/model/topology.h"

#include <QRandomGenerator>

/// Made-up fabrics with what real sites add to a fat tree. A switch's name says what it is: leaf, spine, core or dir
/// with its card; store, aux, chain, side and svc are edge switches. Compute hosts are called gpu.
namespace rackwright::test {

enum class FabricTop : std::uint8_t { Spines, Cores, Directors };

struct SiteShape {
    FabricTop top = FabricTop::Spines;
    int pods = 1;  // under cores; else the number of directors, to all of which every leaf is cabled
    int units = 6; // of a pod
    int rails = 1;
    int hosts = 8;  // of a unit
    int spines = 8; // of a pod, or line cards of a director
    int parallel = 1;
    bool namesCards = true; // else a director's chips look like any switches

    int hostsOnSpines = 0; // on each of two
    int hostsOnCores = 0;  // on each of two
    int storageLeaves = 0; // with hosts of half the rate, on half the uplinks
    int emptyLeaves = 0;
    bool hasChainedEdge = false; // on a leaf
    bool hasEdgeOnTop = false;   // on the cores, or on side spines that hang on the spines
    bool hasServiceRack = false; // two leaves, with pairs of single-port hosts across them

    [[nodiscard]] static SiteShape random(QRandomGenerator& random);
    [[nodiscard]] QString toString() const;
};

[[nodiscard]] Topology siteFabric(const SiteShape& shape, QRandomGenerator& random);

/// Takes one to three uplinks from this share of the leaves, and returns their names.
QStringList wearUplinks(Topology& topology, double share, QRandomGenerator& random);

} // namespace rackwright::test
