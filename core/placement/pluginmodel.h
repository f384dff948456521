#pragma once

#include "core/model/slurmtopology.h"
#include "core/model/topology.h"
#include "core/placement/placement.h"
#include "core/placement/search.h"

#include <memory>

namespace rackwright {

/// What Slurm's topology plugins share: free and named nodes, retries after a dead end, and the outcome.
class PluginModel {
public:
    /// The topology must outlive the policy.
    explicit PluginModel(const Topology& topology)
        : m_topology(topology)
    {
    }

    virtual ~PluginModel() = default;
    Q_DISABLE_COPY_MOVE(PluginModel)

    /// As in Policy, for a request with a node count that its partition has admitted. `eligible` are the nodes that
    /// could ever run it.
    [[nodiscard]] NodeList choose(const JobRequest& request, const NodeSet& eligible, const Occupancy& occupancy) const;
    [[nodiscard]] Placement place(const JobRequest& request, const NodeSet& eligible, const Occupancy& occupancy) const;
    /// How many plain jobs of this size start one after another; -1 if each has to be placed to tell.
    [[nodiscard]] virtual int countOnFree(int size, const NodeSet& free) const = 0;

    /// No job larger than this, up to `limit` nodes, can start. It is a multiple of `segment`, unless that is 0.
    [[nodiscard]] virtual int boundOnJob(int limit, int /*segment*/, const NodeSet& /*free*/) const { return limit; }
    /// The nodes of each block or leaf.
    [[nodiscard]] virtual std::span<const NodeList> units() const { return {}; }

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
    [[nodiscard]] Parsed<Demand> resolve(const JobRequest& request, const NodeSet& eligible) const;
    [[nodiscard]] NodeSet freeNodes(const Demand& demand, const Occupancy& occupancy) const;
    [[nodiscard]] Attempt search(const Demand& demand, NodeSet free) const;
    [[nodiscard]] QString whyNot(const Demand& demand, const NodeSet& free) const;

    const Topology& m_topology;
};

/// The nodes of each entry, in name order. Names that the topology lacks are dropped, as Slurm drops them.
[[nodiscard]] std::vector<NodeList> resolveEntries(const Topology& topology, const SlurmTopology& slurm);

/// Why Slurm refuses the --nodelist or --exclude of this request; empty if it does not.
[[nodiscard]] QString checkNodeNames(const Topology& topology, const JobRequest& request);

/// Null for a ring or a torus.
[[nodiscard]] std::unique_ptr<PluginModel> makePluginModel(const Topology& topology, const SlurmTopology& slurm);

} // namespace rackwright
