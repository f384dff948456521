#pragma once

#include "core/fabric/grouping.h"
#include "core/placement/policy.h"
#include "core/slurm/slurmtopology.h"

#include <memory>

namespace rackwright {

/// A topology with all that is derived from it. It never changes, so threads share it freely.
class Cluster {
public:
    explicit Cluster(Topology snapshot);
    ~Cluster() = default;
    Q_DISABLE_COPY_MOVE(Cluster)

    /// Which topology the preview uses, and why.
    [[nodiscard]] QString describeScheduling() const;

    const Topology topology;
    const Hierarchy hierarchy;
    const Grouping racks;
    const Grouping domains;
    /// Blocks where domains are known, else the tree: as a file stated it, or as it would be exported.
    const SlurmTopology scheduling;
    const std::unique_ptr<const Policy> policy;
};

using ClusterPtr = std::shared_ptr<const Cluster>;

} // namespace rackwright
