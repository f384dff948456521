#pragma once

#include "core/base/nodeset.h"
#include "core/model/topology.h"

#include <functional>

namespace rackwright {

/// How much a job needs in all.
struct JobSize {
    int least = 1; // nodes
    int wanted = 1;
    int most = 1;
    qint64 cpus = 0; // 0 where any `least` nodes that fit have enough, like the GPUs
    qint64 gpus = 0;

    [[nodiscard]] bool countsOnlyNodes() const { return cpus == 0 && gpus == 0; }
};

/// What a job takes of each node, with the defaults of its partition. A count of 0 means "not given".
struct Appetite {
    bool isExclusive = false;
    int tasks = 0; // in all
    int tasksPerNode = 0;
    int cpusPerTask = 1;
    int leastCpus = 1;
    int gpusPerNode = 0;
    int gpusPerTask = 0;
    int cpusPerGpu = 0;
    QString gpuType;
    bool countsMemory = true;
    qint64 mebibytesPerNode = 0; // it takes all if none of the three is given
    qint64 mebibytesPerCpu = 0;
    qint64 mebibytesPerGpu = 0;
    int mostCpus = 0; // that its partition allows on a node; 0 for all

    [[nodiscard]] bool takesAllMemory() const
    {
        return countsMemory && mebibytesPerNode + mebibytesPerCpu + mebibytesPerGpu == 0;
    }
};

/// The nodes that Slurm cannot tell apart, but by their names.
struct NodeKind {
    std::shared_ptr<const SlurmNode> stated; // null if Slurm does not describe them
    std::optional<int> gpus;
    NodeSet nodes;

    [[nodiscard]] bool knowsCpus() const { return stated != nullptr && stated->cpus > 0; }
};

/// What one node can do for one job.
struct Offer {
    int cpus = 0; // that the job could use there; 0 if it does not fit
    int freeCpus = 0;
    int gpus = 0;
    int threads = 1;
    qint64 weight = 0; // the node's own
    int nearGpus = 0;  // among nodes of one weight, Slurm prefers those with more
    qint64 worth = 0;  // after a dead end, the least is given up first

    /// Lower is taken first.
    [[nodiscard]] qint64 rank() const { return weight * 256 - nearGpus; }
    bool operator==(const Offer&) const = default;
};

[[nodiscard]] Offer offerOf(const NodeKind& kind, const Resources& held, const Appetite& job, const JobSize& size);

struct SlurmQueue;

/// The room that there is at some moment.
struct Vacancy {
    NodeSet idle;
    NodeSet busy;                            // by any job, whether or not this one could have them
    NodeList shared;                         // partly used, and open to this job
    std::function<Resources(NodeId)> heldOn; // of those
    /// The CPUs of such a node that the partition's jobs hold, or may hold.
    std::function<int(NodeId, const SlurmQueue*)> cpusHeldFor;
    std::function<QStringList(NodeId)> gresHeldOn; // but for GPUs
};

/// The offers of the nodes that fit a job.
class Offers {
public:
    /// `byKind` are those of idle nodes. All must outlive it.
    Offers(const std::vector<NodeKind>& kinds, const Table<NodeId, int>& kindOf, const std::vector<Offer>& byKind,
           NodeSet idle);

    /// Of a partly used node, if it fits.
    void add(NodeId node, const Offer& offer);

    [[nodiscard]] int nodeCount() const { return m_kindOf.size(); }
    [[nodiscard]] const NodeSet& nodes() const { return m_nodes; }
    [[nodiscard]] const Offer& of(NodeId node) const { return m_offers[m_own.empty() ? m_kindOf[node] : m_own[node]]; }
    /// If so, the searches need only count nodes.
    [[nodiscard]] bool areAlike() const { return m_areAlike; }
    [[nodiscard]] bool differInRank() const { return m_differInRank; }

private:
    void note(int index);

    const Table<NodeId, int>& m_kindOf;
    Table<NodeId, int> m_own; // in its place, once a node has an offer of its own
    std::vector<Offer> m_offers;
    NodeSet m_nodes;
    int m_first = -1;
    bool m_areAlike = true;
    bool m_differInRank = false;
};

} // namespace rackwright
