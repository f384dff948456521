#pragma once

#include "core/base/finding.h"
#include "core/model/topology.h"

namespace rackwright::faults {

struct PlanComparison {
    int matching = 0;
    Findings findings; // one for each planned cable that differs or is absent, and a note of those that are unplanned
};

/// The planned cables of one topology against the real ones of another, or of the same. Names are matched whatever
/// their case, and a director's "Blade 16_Port 2/20" is port 20 of its chip L16/U2.
[[nodiscard]] PlanComparison compareWithPlan(const Topology& planned, const Topology& real);

/// Whether it has cables that no plan gave.
[[nodiscard]] bool hasRealCables(const Topology& topology);

} // namespace rackwright::faults
