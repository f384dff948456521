#include "core/placement/blockcount.h"

#include <algorithm>
#include <numeric>

namespace rackwright {
namespace {

std::span<const int> groupAt(const std::vector<int>& counts, int first, int size)
{
    return std::span(counts).subspan(first, std::min(size, countOf(counts) - first));
}

/// Each job takes the fullest blocks, and for its rest the smallest block that holds it. `blocksByRoom` is used up.
int countWithinQuota(std::vector<int>& blocksByRoom, const BlockShape& shape)
{
    int top = countOf(blocksByRoom) - 1;
    for (int jobs = 0;; ++jobs) {
        int missing = shape.nodes;
        for (int used = 0; missing > 0; ++used) {
            while (top > 0 && blocksByRoom[top] == 0) {
                --top;
            }
            if (top == 0 || used == shape.quota) {
                return jobs;
            }
            int room = std::min(top, missing);
            while (blocksByRoom[room] == 0) {
                ++room;
            }
            const int taken = std::min(room, missing);
            --blocksByRoom[room];
            ++blocksByRoom[room - taken];
            missing -= taken;
        }
    }
}

} // namespace

int countBlockJobs(const BlockLayout& layout, const std::vector<int>& freeByBlock, int size)
{
    const BlockShape shape(layout, size);
    if (shape.quotaInForce && shape.inner > 1) {
        return -1;
    }
    int jobs = 0;
    std::vector<int> blocksByRoom;
    for (int first = 0; first < countOf(freeByBlock); first += shape.outer) {
        const std::span<const int> counts = groupAt(freeByBlock, first, shape.outer);
        if (!shape.quotaInForce) {
            jobs += std::accumulate(counts.begin(), counts.end(), 0) / size;
            continue;
        }
        blocksByRoom.assign(std::ranges::max(counts) + 1, 0);
        for (const int count : counts) {
            ++blocksByRoom[count];
        }
        jobs += countWithinQuota(blocksByRoom, shape);
    }
    return jobs;
}

int largestBlockJob(const BlockLayout& layout, const std::vector<int>& freeByBlock, int limit)
{
    int nodes = limit;
    while (nodes > 1) {
        const BlockShape shape(layout, nodes);
        int best = 0;
        for (int first = 0; first < countOf(freeByBlock); first += shape.outer) {
            best = std::max(best, shape.usable(groupAt(freeByBlock, first, shape.outer)));
        }
        if (best >= nodes) {
            break;
        }
        // Down to the next block size, a smaller job has no more room than this one.
        const int nextSize = nodes > layout.base() ? shape.inner * layout.base() : 1;
        nodes = std::max(best, nextSize);
    }
    return nodes;
}

} // namespace rackwright
