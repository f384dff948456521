#pragma once

#include "core/base/finding.h"
#include "core/fabric/hierarchy.h"
#include "core/model/records.h"

namespace rackwright::faults {

/// Cables that break the fabric's own regularity, or its plan. One cause gives one finding, with its likely repair.
[[nodiscard]] Findings findCablingFaults(const Topology& topology, const Hierarchy& hierarchy);

/// Domains of an odd size or spread, and nodes that sources disagree about.
[[nodiscard]] Findings findPlaceFaults(const Topology& topology, const Hierarchy& hierarchy);

/// Nodes with fewer GPUs than their peers.
[[nodiscard]] Findings findMissingGpus(const Topology& topology);

/// A live source that was last read over an hour ago is a warning; a file that is over 30 days old, a note.
[[nodiscard]] Findings findOldSources(const Topology& topology, const QDateTime& now);

/// Null if it is open.
[[nodiscard]] const Acceptance* acceptanceOf(const Finding& finding, const std::vector<Acceptance>& accepted);

/// Without those that the user has accepted.
[[nodiscard]] Findings openFindings(Findings findings, const std::vector<Acceptance>& accepted);

} // namespace rackwright::faults
