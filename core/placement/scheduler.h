#pragma once

#include "core/placement/pluginmodel.h"

namespace rackwright {

/// Slurm as a user meets it: a job goes to a partition, which has its own nodes, limits and topology.
/// It holds no state of the cluster, so any thread may ask.
class Scheduler {
public:
    /// Both must outlive it. The first of `topologies`, of which there is at least one, is the default.
    Scheduler(const Topology& topology, const std::vector<SlurmTopology>& topologies);

    /// The nodes that the job would get now, in name order; none if it would not start.
    [[nodiscard]] NodeList choose(const JobRequest& request, const Occupancy& occupancy) const;
    /// The same, with the outcome and its reason. Slower when the job does not start.
    [[nodiscard]] Placement place(const JobRequest& request, const Occupancy& occupancy) const;

    /// How many plain jobs of this size start in the partition one after another; -1 if each has to be placed to tell.
    [[nodiscard]] int countDirectly(const QString& partition, int size, const NodeSet& free) const;
    /// What it picks when it may use only `within`; none if the job does not fit there.
    [[nodiscard]] NodeList chooseWithin(const JobRequest& request, Occupancy occupancy, const NodeList& within) const;
    /// The most nodes that one job gets now in the partition, in whole segments of this size or, for 0, without any.
    [[nodiscard]] int largestJob(const QString& partition, int segment, const Occupancy& occupancy) const;
    /// The nodes that the job could ever be given.
    [[nodiscard]] NodeSet candidatesFor(const JobRequest& request) const;
    /// The nodes of each block or leaf of the partition's topology.
    [[nodiscard]] std::span<const NodeList> unitsOf(const QString& partition) const;
    /// What -p can name.
    [[nodiscard]] QStringList partitionNames() const;
    /// Of the partition, or of the default one.
    [[nodiscard]] const SlurmTopology& topologyOf(const QString& partition) const;
    /// How many nodes the job asks for, by whichever options it uses; 0 if that cannot be told.
    [[nodiscard]] int nodeCountOf(const JobRequest& request) const;
    /// By its own option, or by its partition.
    [[nodiscard]] bool isExclusiveByTopology(const JobRequest& request) const;
    /// With its node count, and with what its partition adds.
    [[nodiscard]] JobRequest asAdmitted(JobRequest request) const;
    /// Sentences on whatever in the request the preview does not follow, or that has no effect.
    [[nodiscard]] QStringList caveatsOf(const JobRequest& request) const;

private:
    struct Queue {
        Partition partition;
        const SlurmTopology* topology = nullptr;
        std::shared_ptr<const PluginModel> model; // null for a ring or a torus
        NodeSet members;
        int mostGpus = 0;   // on a node
        int fewestGpus = 0; // on a node that has any
        int mostCores = 0;
        int unknownGpus = 0; // nodes of which no source says how many they have
    };

    /// Null if the cluster's partitions are known and this is none of them.
    [[nodiscard]] const Queue* queueOf(const QString& partition) const;
    /// Why the job gets no further than the partition's door, if it does not.
    [[nodiscard]] std::optional<Placement> admit(const JobRequest& request, const Queue* queue) const;
    /// With those whose GPUs are unknown.
    [[nodiscard]] NodeSet nodesWithGpus(const Queue& queue, int least) const;
    [[nodiscard]] NodeSet eligibleNodes(const JobRequest& request, const Queue& queue) const;
    /// The eligible nodes, or only the larger ones if the choice among all would fall short of the job's GPUs.
    [[nodiscard]] NodeSet nodesToSearch(const JobRequest& request, const Queue& queue,
                                        const Occupancy& occupancy) const;

    const Topology& m_topology;
    std::vector<Queue> m_queues; // the default first
};

} // namespace rackwright
