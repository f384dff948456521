#include "core/planning/capacity.h"

#include <algorithm>

namespace rackwright {

std::vector<int> typicalJobSizes(const Cluster& cluster)
{
    const int nodes = cluster.topology.nodes.size();
    const int smallest = nodes >= 128 ? 4 : 1;
    std::vector<int> sizes;
    for (int size = smallest; size <= std::min(nodes, smallest * 32); size *= 2) {
        sizes.push_back(size);
    }
    if (cluster.blocks() != nullptr) {
        const int base = cluster.blocks()->effectiveBlockSizes().front();
        if (!std::ranges::binary_search(sizes, base)) {
            sizes.insert(std::ranges::upper_bound(sizes, base), base);
        }
    }
    return sizes;
}

std::vector<int> countJobsThatFit(const Cluster& cluster, const Occupancy& occupancy, const std::vector<int>& sizes,
                                  const QString& partition, const std::stop_token& stop)
{
    const NodeSet free = NodeSet::all(cluster.topology.nodes.size()).without(occupancy.busy).without(occupancy.down);
    std::vector<int> counts;
    for (const int size : sizes) {
        const int direct = cluster.scheduler->countDirectly(partition, size, free);
        counts.push_back(std::max(0, direct));
        for (Occupancy filling = occupancy; direct < 0; ++counts.back()) {
            if (stop.stop_requested()) {
                return {};
            }
            const NodeList nodes = cluster.scheduler->choose({.nodes = size, .partition = partition}, filling);
            if (nodes.empty()) {
                break;
            }
            filling.busy.insert(nodes);
        }
    }
    return counts;
}

} // namespace rackwright
