#pragma once

#include <vector>

namespace rackwright {

/// The cables from one switch to one thing below it: a host, or a group of the tier below.
struct Reach {
    int item = 0;
    int cables = 0;
};

/// In ascending order of item.
using ReachList = std::vector<Reach>;

/// Sums the entries that name the same item.
[[nodiscard]] ReachList combineReaches(ReachList reaches);

struct OverlapGroups {
    int count = 0;
    std::vector<int> groupOfSwitch;
    std::vector<int> groupOfItem; // -1 for an item that no switch reaches
};

/// Groups switches that reach mostly the same items, and gives each item to the one group that most of its cables
/// lead to. A missing or stray cable is outvoted in both steps.
[[nodiscard]] OverlapGroups groupByOverlap(const std::vector<ReachList>& switches, int itemCount);

} // namespace rackwright
