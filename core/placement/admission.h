#pragma once

#include "core/placement/pluginmodel.h"
#include "core/slurm/siterules.h"

namespace rackwright {

/// A partition, with all that is known of its nodes.
struct SlurmQueue {
    Partition partition;
    PartitionRules rules;
    const SlurmTopology* topology = nullptr;
    std::shared_ptr<const PluginModel> model; // null for a ring or a torus
    NodeSet members;
    std::vector<const NodeKind*> kinds;
    int mostGpus = 0;    // on a node
    int mostCpus = 0;    // 0 unless Slurm describes its nodes; jobs then get them whole
    int unknownGpus = 0; // nodes of which no source says how many they have

    /// How many nodes the job asks for, by whichever options it uses; 0 if that cannot be told.
    [[nodiscard]] int nodeCountOf(const JobRequest& request) const;
    [[nodiscard]] bool describesNodes() const;
};

/// A request as Slurm takes it at submission. It refers to its scheduler.
struct Admission {
    const SlurmQueue* queue = nullptr;
    std::optional<Placement> refusal; // it gets no further, whatever is free
    bool refusesWholeJob = false;     // and so do the other partitions that it names
    Demand demand;
    NodeSet reach;                 // the nodes of its partition that it does not exclude
    std::vector<NodeSet> choices;  // of [a|b], of which all its nodes meet one; none without that
    std::vector<Offer> idleOffers; // by kind of node
    int minutes = unlimitedMinutes;
};

/// `queue` is null if the cluster has no such partition.
[[nodiscard]] Admission admit(const JobRequest& request, const SlurmQueue* queue, const Topology& topology,
                              const std::vector<NodeKind>& kinds);

/// Sentences on whatever in the request or the partition the preview does not follow, or that has no effect.
[[nodiscard]] QStringList slurmCaveats(const JobRequest& request, const SlurmQueue* queue, const Topology& topology);
/// The options among them, in words.
[[nodiscard]] QStringList unmodelledOptions(const JobRequest& request, const SlurmQueue* queue);

} // namespace rackwright
