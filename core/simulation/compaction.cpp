#include "core/simulation/compaction.h"

#include <algorithm>

namespace rackwright::sim {
namespace {

/// The small jobs whose going gives the unit one more slot; none if they would not.
std::vector<int> jobsInTheWay(const NodeList& unit, int missing, int slot, const Tenancy& tenancy, const Room& room)
{
    std::vector<std::pair<int, int>> movable; // their nodes, and the job
    for (const NodeId node : unit) {
        if (const int task = tenancy.holderOf(node);
            task >= 0 && !room.nodes().contains(node) && countOf(tenancy.nodesOf(task)) < slot) {
            movable.emplace_back(countOf(tenancy.nodesOf(task)), task);
        }
    }
    if (countOf(movable) < missing) {
        return {};
    }
    std::ranges::sort(movable);
    std::vector<int> tasks;
    std::ranges::transform(std::span(movable).first(static_cast<std::size_t>(missing)), std::back_inserter(tasks),
                           &std::pair<int, int>::second);
    tasks.erase(std::ranges::unique(tasks).begin(), tasks.end());
    return tasks;
}

/// Frees their nodes in `room`, from the units that lack least.
std::vector<int> liftJobs(const Shape& shape, const NodePool& pool, const Tenancy& tenancy, const Placer& placer,
                          Room& room)
{
    std::vector<int> lifted;
    int nodes = 0;
    for (int missing = 1; missing < shape.size && shape.size - missing <= pool.largestUnit; ++missing) {
        for (int unit = -1; (unit = room.nextUnitWith(shape.size - missing, unit + 1)) >= 0;) {
            for (const int task : jobsInTheWay(pool.units[unit], missing, shape.size, tenancy, room)) {
                room.add(tenancy.nodesOf(task));
                nodes += countOf(tenancy.nodesOf(task));
                lifted.push_back(task);
            }
            if (nodes > shape.nodes) {
                return {};
            }
            if (placer.fits(shape, room)) {
                return lifted;
            }
        }
    }
    return {};
}

} // namespace

bool startByMoving(int task, Seconds now, const NodePool& pool, const Workload& workload,
                   const std::vector<const Shape*>& shapes, Tenancy& tenancy, Placer& placer)
{
    Room room = tenancy.room();
    std::vector<int> lifted = liftJobs(*shapes[task], pool, tenancy, placer, room);
    if (lifted.empty()) {
        return false;
    }
    std::vector<std::pair<int, NodeList>> starts;
    const auto place = [&](int each) {
        starts.emplace_back(each, placer.fits(*shapes[each], room)
                                      ? placer.choose(*shapes[each], room, now, now + workload.tasks[each].limit).nodes
                                      : NodeList());
        room.remove(starts.back().second);
        return !starts.back().second.empty();
    };
    if (!place(task)) {
        return false;
    }
    std::erase_if(lifted, [&](int each) {
        const bool mayStay = room.nodes().countAmong(tenancy.nodesOf(each)) == shapes[each]->nodes;
        room.remove(mayStay ? tenancy.nodesOf(each) : NodeList());
        return mayStay;
    });
    std::ranges::stable_sort(lifted, std::greater(), [&shapes](int each) { return shapes[each]->size; });
    if (!std::ranges::all_of(lifted, place)) {
        return false;
    }
    for (const int each : lifted) {
        tenancy.interrupt(each, now);
    }
    for (auto& [each, nodes] : starts) {
        tenancy.start(each, std::move(nodes), now);
    }
    return true;
}

} // namespace rackwright::sim
