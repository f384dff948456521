#pragma once

#include "core/model/fragment.h"

namespace rackwright {

/// Any but the user's edits, as long as another source can still give hosts.
[[nodiscard]] bool canRemoveSource(const Topology& topology, SourceId source);

/// Takes a source out, with its facts and the hosts that no other source knows. Planned jobs on those hosts wait again.
/// A fact has one origin, so what other sources also stated returns only when they are read again.
void removeSource(Fragment& fragment, SourceId source);

} // namespace rackwright
