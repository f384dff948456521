#pragma once

#include "core/cluster/cluster.h"
#include "core/compare/drift.h"
#include "core/model/records.h"
#include "core/planning/sheets.h"
#include "core/slurm/difference.h"

namespace rackwright {

/// What differs in meaning, with the running jobs of either side that each change affects.
[[nodiscard]] Drift compareWithJobs(const Cluster& before, const Scenario& earlierJobs, const Cluster& after,
                                    const Scenario& laterJobs);

/// Of what schedulers report, without the user's jobs, marks and outages. Empty if no source gives a state.
[[nodiscard]] std::optional<UsageSample> sampleUsage(const Cluster& cluster, const Scenario& scenario);

/// Keeps them in the order of time. A further source may improve the sample of a moment that has one.
void addSample(std::vector<UsageSample>& samples, const UsageSample& sample);

/// The present time if no source has one.
[[nodiscard]] QDateTime newestSourceTime(const Topology& topology);

[[nodiscard]] Sheet historySheet(const std::vector<UsageSample>& samples);

/// A row for each repair of each finding, with the host's rack and unit, for a technician.
[[nodiscard]] Sheet fixSheet(const Topology& topology, const Findings& findings);
[[nodiscard]] Sheet changeSheet(const std::vector<Change>& changes);

} // namespace rackwright
