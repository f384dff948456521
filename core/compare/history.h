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

/// Older snapshots give way to it if there are too many, unnamed ones first.
void keepSnapshot(Records& records, const ClusterPtr& cluster, const QString& name);

/// After sources were read: keeps the earlier cluster if it differs in meaning, and adds a sample of the later one.
/// `before` may be null.
void recordHistory(Records& records, const ClusterPtr& before, const Cluster& after, const Scenario& scenario);

[[nodiscard]] Sheet historySheet(const std::vector<UsageSample>& samples);

/// A row for each repair of each finding, with the host's rack and unit, for a technician.
[[nodiscard]] Sheet fixSheet(const Topology& topology, const Findings& findings);
[[nodiscard]] Sheet changeSheet(const std::vector<Change>& changes);

} // namespace rackwright
