#pragma once

#include "core/model/fragment.h"

namespace rackwright {

/// Carries the edit out and records it in the scenario. Jobs on nodes that it removes wait again.
void makeEdit(Fragment& fragment, const SiteEdit& edit);

/// Carries all recorded edits out again, after a source has brought back what they changed.
void repeatEdits(Fragment& fragment);

/// The origin of whatever a scenario changes in the topology.
[[nodiscard]] Origin plannedOrigin(Topology& topology, const QDateTime& time);

[[nodiscard]] QString describeEdit(const SiteEdit& edit);

} // namespace rackwright
