#pragma once

#include "core/model/topology.h"
#include "core/placement/policy.h"
#include "core/placement/search.h"
#include "core/slurm/slurmtopology.h"

#include <memory>

namespace rackwright {

/// What Slurm's topology plugins share: free and named nodes, retries after a dead end, and the outcome.
class SlurmPolicy : public Policy {
public:
    /// The topology must outlive the policy.
    explicit SlurmPolicy(const Topology& topology)
        : m_topology(topology)
    {
    }

    [[nodiscard]] NodeList choose(const JobRequest& request, const Occupancy& occupancy) const final;
    [[nodiscard]] Placement place(const JobRequest& request, const Occupancy& occupancy) const final;

protected:
    [[nodiscard]] virtual Attempt attempt(const Demand& demand, const NodeSet& free) const = 0;
    /// Says in a planner's words why the search fails on these nodes.
    [[nodiscard]] virtual QString explain(const Demand& demand, const NodeSet& free) const = 0;
    /// Takes out nodes that are idle but that this job may not share a block with.
    virtual void removeShared(const JobRequest& /*request*/, const NodeSet& /*busy*/, NodeSet& /*free*/) const {}
    /// Why the job waits although nodes were found; empty if it does not.
    [[nodiscard]] virtual QString holdReason(const JobRequest& /*request*/, const NodeList& /*nodes*/) const
    {
        return {};
    }

private:
    [[nodiscard]] Parsed<Demand> resolve(const JobRequest& request) const;
    [[nodiscard]] NodeSet freeNodes(const Demand& demand, const Occupancy& occupancy) const;
    [[nodiscard]] Attempt search(const Demand& demand, NodeSet free) const;
    [[nodiscard]] QString whyNot(const Demand& demand, const NodeSet& free) const;

    const Topology& m_topology;
};

/// The nodes of each entry, in name order. Names that the topology lacks are dropped, as Slurm drops them.
[[nodiscard]] std::vector<NodeList> resolveEntries(const Topology& topology, const SlurmTopology& slurm);

/// The policy for a tree or block topology.
[[nodiscard]] std::unique_ptr<Policy> makeSlurmPolicy(const Topology& topology, const SlurmTopology& slurm);

} // namespace rackwright
