#pragma once

#include "core/model/fragment.h"

namespace rackwright {

/// Merges one source's fragment, or a project, with all that a plain merge leaves out:
/// - known names and those of `names` are applied to it first;
/// - it replaces its own earlier reading;
/// - a cabling plan stands for the fabric only while no source has the real one;
/// - an inventory places the cluster's hosts, and does not add the rest of the site.
Findings absorb(Fragment& merged, Fragment fragment, const std::vector<NameTable>& names = {});

} // namespace rackwright
