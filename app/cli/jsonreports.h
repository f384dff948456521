#pragma once

#include "core/analysis/alternatives.h"
#include "core/slurm/rules.h"

/// The documents that --json prints. Their fields are public: add to them, but never rename or remove one.
namespace rackwright::cli {

[[nodiscard]] QByteArray findingsJson(const Findings& findings);
[[nodiscard]] QByteArray judgementJson(const Judgement& judgement);
[[nodiscard]] QByteArray inspectionJson(const Cluster& cluster, const Scenario& scenario, const Findings& findings);
[[nodiscard]] QByteArray placementJson(const Cluster& cluster, const JobRequest& request, const Placement& placement,
                                       const std::vector<Alternative>& alternatives);

/// "placed", "pending" or "rejected".
[[nodiscard]] QString stateKey(PlacementState state);

} // namespace rackwright::cli
