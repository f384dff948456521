#pragma once

#include "views/state/viewstate.h"

namespace rackwright {

/// The selection and what is one cable from it. For several nodes, that is the paths between them.
struct Neighbourhood {
    explicit Neighbourhood(const ViewState& state);

    Table<GroupId, char> groups;
    Table<SwitchId, char> switches;
    NodeSet nodes;
};

} // namespace rackwright
