#pragma once

#include "core/model/fragment.h"

namespace rackwright {

/// Adds what `other` knows to `merged`, joining hosts by name or instance id and devices by GUID.
/// Where the two disagree, `merged` stands and the conflict is reported. Both must have sorted nodes.
Findings mergeInto(Fragment& merged, Fragment other);

/// The earlier reading of a refreshable source, whose place it takes when it is merged; none if there is none.
[[nodiscard]] SourceId findRefreshed(const Topology& topology, const Source& source);

} // namespace rackwright
