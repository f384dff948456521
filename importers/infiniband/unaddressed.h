#pragma once

#include "core/model/topology.h"

#include <algorithm>

namespace rackwright::ib {

/// A port without a LID carries no traffic. Where most adapters have none, the dump is of a simulator or was taken
/// before any subnet manager ran, and says nothing of single links.
inline void trustLidsOnlyIfCommon(Topology& topology)
{
    const auto inactive =
        std::ranges::count_if(topology.cables, [](const Cable& each) { return each.state.isInactive; });
    if (inactive * 2 > topology.adapters.size()) {
        for (Cable& cable : topology.cables) {
            cable.setState({}, {});
        }
    }
}

} // namespace rackwright::ib
