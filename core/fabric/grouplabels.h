#pragma once

#include "core/fabric/hierarchy.h"

namespace rackwright {

/// Gives each group a label of its own. A view cuts a label at its start, so it must end in what tells the groups of a
/// tier apart: it loses the ending that most names there share, and a name made from a GUID becomes "leaf-7".
void labelGroups(Hierarchy& hierarchy, const Topology& topology);

} // namespace rackwright
