#include "core/fabric/entangled.h"

#include "core/base/ids.h"
#include "core/fabric/disjointsets.h"

#include <algorithm>
#include <utility>

namespace rackwright {
namespace {

/// Where the cables of one group's items lead.
struct Hold {
    int own = 0;
    int all = 0;
    int items = 0;
    int sharedItems = 0; // with a cable to another group
    ReachList others;
    bool isTop = true;

    [[nodiscard]] bool isLoose() const { return own * 4 <= all * 3 || (sharedItems >= 3 && sharedItems * 2 > items); }

    /// More than stray cables would explain.
    [[nodiscard]] bool leansOn(int group) const
    {
        int cables = 0;
        for (const Reach& other : others) {
            cables += other.item == group ? other.cables : 0;
        }
        return cables > 0 && cables * 10 >= all;
    }
};

std::vector<Hold> holdsOf(const OverlapGroups& groups, const std::vector<ReachList>& switches,
                          const std::vector<char>& isTop)
{
    std::vector<Hold> holds(groups.count);
    std::vector<char> isShared(groups.groupOfItem.size());
    for (int index = 0; index < countOf(switches); ++index) {
        const int group = groups.groupOfSwitch[index];
        holds[group].isTop = holds[group].isTop && isTop[index] != 0;
        for (const Reach& reach : switches[index]) {
            const int owner = groups.groupOfItem[reach.item];
            holds[owner].all += reach.cables;
            if (owner == group) {
                holds[owner].own += reach.cables;
            } else {
                holds[owner].others.push_back({group, reach.cables});
                holds[owner].sharedItems += std::exchange(isShared[reach.item], 1) == 0 ? 1 : 0;
            }
        }
    }
    for (const int owner : groups.groupOfItem) {
        if (owner >= 0) {
            ++holds[owner].items;
        }
    }
    return holds;
}

} // namespace

void joinEntangled(OverlapGroups& groups, const std::vector<ReachList>& switches, const std::vector<char>& isTop)
{
    const std::vector<Hold> holds = holdsOf(groups, switches, isTop);
    DisjointSets sets(groups.count);
    for (int group = 0; group < groups.count; ++group) {
        if (!holds[group].isLoose() || holds[group].others.empty()) {
            continue;
        }
        // Groups that hold their items stay apart, so that a leaf with cables to two pods does not make them one.
        const ReachList others = combineReaches(holds[group].others);
        const int main = std::ranges::max(others, {}, &Reach::cables).item;
        for (const Reach& other : others) {
            const bool joinsMain = (holds[group].isTop && holds[main].isTop) || holds[main].leansOn(group);
            if (holds[other.item].isLoose() || (other.item == main && joinsMain)) {
                sets.join(group, other.item);
            }
        }
    }
    std::vector<int> numbers(holds.size());
    groups.count = 0;
    for (int group = 0; group < countOf(holds); ++group) {
        const int first = sets.find(group);
        numbers[group] = first == group ? groups.count++ : numbers[first];
    }
    for (std::vector<int>* list : {&groups.groupOfSwitch, &groups.groupOfItem}) {
        for (int& group : *list) {
            group = group < 0 ? group : numbers[group];
        }
    }
}

} // namespace rackwright
