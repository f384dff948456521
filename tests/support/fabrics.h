#pragma once

#include "core/cluster/cluster.h"
#include "core/model/fragment.h"

/// Made-up clusters for tests and benchmarks.
namespace rackwright::test {

[[nodiscard]] Fragment generated(int racks, QStringView system = u"gb200-nvl72");
[[nodiscard]] ClusterPtr clusterOf(Fragment fragment);

/// A three-tier fat tree of 256 hosts a pod: 8 units of 32 hosts on 4 rails, under 32 spines.
[[nodiscard]] Topology fatTree(int pods);

/// The text that ibnetdiscover would print for this fabric.
[[nodiscard]] QByteArray dumpOf(const Topology& topology);

/// Runs of 1 to 18 neighbouring nodes, as jobs leave them, that make up about this share of the cluster.
[[nodiscard]] NodeList scatteredNodes(int nodeCount, double share, unsigned seed);

} // namespace rackwright::test
