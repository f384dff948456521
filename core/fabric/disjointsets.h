#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace rackwright {

/// The numbers below a count, in sets that can be joined. A set is known by its smallest member.
class DisjointSets {
public:
    explicit DisjointSets(int count)
        : m_parents(count)
    {
        std::iota(m_parents.begin(), m_parents.end(), 0);
    }

    [[nodiscard]] int find(int member)
    {
        while (m_parents[member] != member) {
            m_parents[member] = m_parents[m_parents[member]];
            member = m_parents[member];
        }
        return member;
    }

    void join(int left, int right)
    {
        const int first = find(left);
        const int second = find(right);
        m_parents[std::max(first, second)] = std::min(first, second);
    }

private:
    std::vector<int> m_parents;
};

} // namespace rackwright
