#pragma once

#include "core/simulation/workload.h"
#include "importers/workloads/rows.h"

namespace rackwright::sim {

/// Its output has all that a workload needs, and no free text.
inline constexpr QStringView sacctCommand = u"sacct -XP -a -S now-7days -o JobID,Submit,Elapsed,Timelimit,NNodes,State";

/// Rows under sacct's headings.
[[nodiscard]] Result<Workload> readAccounting(Rows& rows);

/// Rows under the headings of the Acme and Helios traces.
[[nodiscard]] Result<Workload> readPublicTrace(Rows& rows);

} // namespace rackwright::sim
