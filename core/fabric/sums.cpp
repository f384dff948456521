#include "core/fabric/sums.h"

#include <algorithm>
#include <limits>
#include <map>

namespace rackwright {

void sumCables(const Topology& topology, Hierarchy& hierarchy)
{
    constexpr double unknown = -std::numeric_limits<double>::infinity(); // so that it spoils every sum
    std::map<std::pair<GroupId, GroupId>, Bundle> bundles;
    Bundle* bundle = nullptr; // cables come switch by switch, so the last bundle is nearly always the next
    for (const Cable& cable : topology.cables) {
        if (!cable.from.switchId()) {
            continue;
        }
        const double gigabits = cable.usableGigabits().value_or(unknown);
        GroupId lower = hierarchy.groupOfSwitch[cable.from.switchId()];
        if (cable.to.adapterId()) {
            if (const Adapter& adapter = topology.adapters[cable.to.adapterId()]; adapter.isInAHost()) {
                SwitchGroup& group = hierarchy.groups[lower];
                ++group.downCables;
                group.downGigabits += gigabits;
                group.unnamedAdapters += static_cast<int>(adapter.kind == AdapterKind::Unnamed);
            }
            continue;
        }
        GroupId upper = hierarchy.groupOfSwitch[cable.to.switchId()];
        if (std::pair(hierarchy.groups[lower].tier, lower) > std::pair(hierarchy.groups[upper].tier, upper)) {
            std::swap(lower, upper);
        }
        if (bundle == nullptr || bundle->lower != lower || bundle->upper != upper) {
            bundle = &bundles.try_emplace({lower, upper}, Bundle{lower, upper}).first->second;
        }
        ++bundle->cables;
        bundle->gigabits += gigabits;
    }
    for (const auto& [ends, sum] : bundles) {
        SwitchGroup& lower = hierarchy.groups[sum.lower];
        SwitchGroup& upper = hierarchy.groups[sum.upper];
        if (sum.lower != sum.upper) {
            hierarchy.bundles.push_back({sum.lower, sum.upper, sum.cables, std::max(0.0, sum.gigabits)});
        }
        if (lower.tier < upper.tier) {
            lower.upCables += sum.cables;
            lower.upGigabits += sum.gigabits;
            upper.downCables += sum.cables;
            upper.downGigabits += sum.gigabits;
        }
    }
    for (SwitchGroup& group : hierarchy.groups) {
        group.downGigabits = std::max(0.0, group.downGigabits);
        group.upGigabits = std::max(0.0, group.upGigabits);
    }
}

} // namespace rackwright
