#pragma once

#include "core/fabric/grouping.h"
#include "core/placement/gangscheduler.h"
#include "core/placement/scheduler.h"

#include "core/fabric/servicehosts.h"
#include <memory>

namespace rackwright {

/// A topology with all that is derived from it. It never changes, so threads share it freely.
class Cluster {
public:
    explicit Cluster(Topology snapshot);
    explicit Cluster(TopologyPtr snapshot);
    ~Cluster() = default;
    Q_DISABLE_COPY_MOVE(Cluster)

    /// Which topology the preview uses in a partition, or in the default one.
    [[nodiscard]] QString describeScheduling(const QString& partition = {}) const;
    /// Whether its jobs are gangs, as Kubernetes has its nodes and no source knows a Slurm.
    [[nodiscard]] bool runsPods() const { return m_runsPods; }
    /// What the preview of its usual jobs follows.
    [[nodiscard]] QString describePreview() const;
    /// Made when it is first needed.
    [[nodiscard]] const GangScheduler& gangs() const;
    /// Likewise.
    [[nodiscard]] const std::vector<ServiceHosts>& serviceHosts() const;
    /// The block topology in use, the default partition's before any other; null if there is none.
    [[nodiscard]] const SlurmTopology* blocks() const;

private:
    const TopologyPtr m_topology;

public:
    const Topology& topology;
    const Hierarchy hierarchy;
    const Grouping racks;
    const Grouping domains;
    /// Those that Slurm runs with, if a source gives them. Else one: blocks where domains are known, or the tree, as a
    /// file stated it or as it would be exported. The default comes first.
    const std::vector<SlurmTopology> topologies;
    const std::unique_ptr<const Scheduler> scheduler;
    /// Of each node's links to the fabric that schedules it; 0 if unknown.
    const Table<NodeId, float> nodeGigabits;
    /// Of the default partition.
    const SlurmTopology& scheduling;

private:
    bool m_runsPods;
    mutable std::once_flag m_gangsAreMade;
    mutable std::unique_ptr<const GangScheduler> m_gangs;
    mutable std::once_flag m_serviceHostsAreFound;
    mutable std::vector<ServiceHosts> m_serviceHosts;
};

using ClusterPtr = std::shared_ptr<const Cluster>;

} // namespace rackwright
