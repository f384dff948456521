#include "core/placement/packpolicy.h"

#include "core/base/tr.h"
#include "core/placement/blocksearch.h"
#include "core/placement/policies.h"

#include <algorithm>
#include <bit>
#include <map>

namespace rackwright {
namespace {

/// Powers of two, from the largest that a unit holds down to 2.
std::vector<int> slotSizesOf(std::span<const NodeList> units)
{
    std::size_t largest = 0;
    for (const NodeList& unit : units) {
        largest = std::max(largest, unit.size());
    }
    std::vector<int> sizes;
    for (auto size = static_cast<int>(std::bit_floor(largest)); size >= 2; size /= 2) {
        sizes.push_back(size);
    }
    return sizes;
}

/// The slots of each size that taking some of a unit's free nodes costs.
std::vector<int> slotsLost(const std::vector<int>& sizes, int free, int taken)
{
    std::vector<int> lost;
    lost.reserve(sizes.size());
    for (const int size : sizes) {
        lost.push_back(free / size - (free - taken) / size);
    }
    return lost;
}

/// None if some segment fits no unit.
NodeList packSegments(std::span<const NodeList> units, NodeSet free, int segment, int segments)
{
    const std::vector<int> sizes = slotSizesOf(units);
    std::map<int, std::vector<int>> unitsByRoom;
    for (int unit = 0; unit < countOf(units); ++unit) {
        if (const int room = free.countAmong(units[unit]); room >= segment) {
            unitsByRoom[room].push_back(unit);
        }
    }
    NodeList picked;
    for (; segments > 0 && !unitsByRoom.empty(); --segments) {
        const auto best = std::ranges::min_element(
            unitsByRoom, {}, [&](const auto& entry) { return slotsLost(sizes, entry.first, segment); });
        const int unit = best->second.back();
        const int left = best->first - takeFirstFree(units[unit], segment, free, picked);
        best->second.pop_back();
        if (best->second.empty()) {
            unitsByRoom.erase(best);
        }
        if (left >= segment) {
            unitsByRoom[left].push_back(unit);
        }
    }
    std::ranges::sort(picked);
    return segments > 0 ? NodeList() : picked;
}

} // namespace

NodeList SlotPacker::improve(const JobRequest& request, const Occupancy& occupancy, const NodeList& slurmChoice) const
{
    if (slurmChoice.empty()) {
        return {};
    }
    const JobRequest admitted = m_slurm.asAdmitted(request);
    const int segment =
        m_slurm.topologyOf(request.partition).plugin == Plugin::Block ? segmentSize(admitted) : admitted.nodes;
    const NodeList choice = packSegments(m_slurm.unitsOf(request.partition),
                                         m_slurm.candidatesFor(request).without(occupancy.busy).without(occupancy.down),
                                         segment, admitted.nodes / segment);
    // Slurm has the last word on the job's other options.
    const bool isBetter = !choice.empty() && gainOver(request, occupancy, choice, slurmChoice).count > 0
                          && m_slurm.chooseWithin(request, occupancy, choice) == choice;
    return isBetter ? choice : slurmChoice;
}

NodeList SlotPacker::choose(const JobRequest& request, const Occupancy& occupancy) const
{
    return improve(request, occupancy, m_slurm.choose(request, occupancy));
}

SlotGain SlotPacker::gainOver(const JobRequest& request, const Occupancy& occupancy, const NodeList& choice,
                              const NodeList& other) const
{
    const std::span<const NodeList> units = m_slurm.unitsOf(request.partition);
    NodeSet afterChoice = m_slurm.candidatesFor(request).without(occupancy.busy).without(occupancy.down);
    NodeSet afterOther = afterChoice;
    afterChoice.erase(choice);
    afterOther.erase(other);
    std::vector<std::pair<int, int>> differing;
    for (const NodeList& unit : units) {
        if (const std::pair rooms(afterChoice.countAmongSorted(unit), afterOther.countAmongSorted(unit));
            rooms.first != rooms.second) {
            differing.push_back(rooms);
        }
    }
    for (const int size : slotSizesOf(units)) {
        int slots = 0;
        for (const auto& [room, otherRoom] : differing) {
            slots += room / size - otherRoom / size;
        }
        if (slots != 0) {
            return {size, slots};
        }
    }
    return {};
}

extern const PlacementPolicy packPlacement{
    u"pack", [] { return Tr::tr("Pack"); },
    [](const Scheduler& slurm, const JobRequest& request, const Occupancy& occupancy) {
        return SlotPacker(slurm).choose(request, occupancy);
    }};

} // namespace rackwright
