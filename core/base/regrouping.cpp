#include "core/base/regrouping.h"

#include <algorithm>
#include <map>
#include <set>

namespace rackwright {

std::vector<int> strayMembers(const Partitioning& before, const Partitioning& after)
{
    using Pair = std::pair<int, int>;
    std::map<Pair, int> shared;
    for (std::size_t thing = 0; thing < before.size(); ++thing) {
        if (before[thing] >= 0 && after[thing] >= 0) {
            ++shared[{before[thing], after[thing]}];
        }
    }
    std::vector<std::pair<Pair, int>> candidates(shared.begin(), shared.end());
    std::ranges::stable_sort(candidates, std::greater(), &std::pair<Pair, int>::second);
    std::map<int, int> partners;
    std::set<int> taken;
    for (const auto& [pair, count] : candidates) {
        if (!partners.contains(pair.first) && taken.insert(pair.second).second) {
            partners.insert(pair);
        }
    }
    std::vector<int> strays;
    for (int thing = 0; thing < countOf(before); ++thing) {
        const auto partner = partners.find(before[thing]);
        if (before[thing] >= 0 && after[thing] >= 0 && (partner == partners.end() || partner->second != after[thing])) {
            strays.push_back(thing);
        }
    }
    return strays;
}

} // namespace rackwright
