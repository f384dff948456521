#pragma once

#include "core/cluster/cluster.h"

#include <map>

namespace rackwright {

/// The nodes that segments of one size can use when nodes are down.
class SegmentCapacity {
public:
    /// The cluster must outlive it, and have blocks.
    SegmentCapacity(const Cluster& cluster, int segment);

    [[nodiscard]] int usableNow(const Occupancy& occupancy) const;
    /// The expectation for an idle cluster in which each node is down, independently, with this probability.
    [[nodiscard]] double expected(double downRate) const;

private:
    int m_segment;
    std::vector<NodeList> m_places; // the blocks
    std::map<int, int> m_placesBySize;
};

/// The lowest rate, up to `highest`, at which the lead passes from one to the other.
[[nodiscard]] std::optional<double> findReversal(const SegmentCapacity& first, const SegmentCapacity& second,
                                                 double highest);

/// Why these sizes cannot be counted, or nothing.
[[nodiscard]] QString segmentsFault(const Cluster& cluster, const std::vector<int>& segments);
/// Those worth comparing: the usual segment and the size of a block, or half of it if they are the same.
[[nodiscard]] std::vector<int> rivalSegments(const Cluster& cluster);

/// Sentences on how the first two sizes compare at this rate, and where that reverses.
[[nodiscard]] QString compareSegments(const Cluster& cluster, const std::vector<int>& segments, double downRate);

} // namespace rackwright
