#include "core/placement/admission.h"

#include "core/base/hostlist.h"
#include "core/base/quantity.h"
#include "core/base/tr.h"
#include "core/slurm/constraint.h"
#include "core/slurm/genericresources.h"

namespace rackwright {
namespace {

int divideUpwards(qint64 total, int part)
{
    return static_cast<int>(std::min<qint64>((total + part - 1) / part, std::numeric_limits<int>::max()));
}

int taskCountOf(const JobRequest& request)
{
    if (request.tasks > 0) {
        return request.tasks;
    }
    if (request.gpus > 0 && request.gpusPerTask > 0) {
        return request.gpus / request.gpusPerTask;
    }
    return request.mostNodes > request.nodes ? 0 : divideUpwards(qint64{request.nodes} * request.tasksPerNode, 1);
}

qint64 totalGpusOf(const JobRequest& request)
{
    return request.gpus > 0 ? request.gpus : qint64{taskCountOf(request)} * request.gpusPerTask;
}

int gpusOnEachNode(const JobRequest& request)
{
    const qint64 byTasks = qint64{request.tasksPerNode} * request.gpusPerTask;
    return request.gpusPerNode > 0 ? request.gpusPerNode : divideUpwards(byTasks, 1);
}

/// Without one of these, Slurm takes the size of a job for a range of node counts.
bool fixesNodeCount(const JobRequest& request)
{
    return request.nodes > 0 || (request.gpus > 0 && request.gpusPerNode > 0)
           || (request.tasks > 0 && request.tasksPerNode > 0 && request.nodeList.isEmpty())
           || (totalGpusOf(request) <= 1 && request.tasks <= 1);
}

Appetite appetiteOf(const JobRequest& request, const SlurmQueue& queue)
{
    const PartitionRules& rules = queue.rules;
    Appetite job{.isExclusive = request.isExclusive || request.exclusiveTopology || rules.givesWholeNodes
                                || queue.partition.isExclusiveByTopology || queue.mostCpus == 0,
                 .tasks = taskCountOf(request),
                 .tasksPerNode = request.tasksPerNode,
                 .cpusPerTask = std::max(1, request.cpusPerTask),
                 .leastCpus = std::max(1, request.leastCpus),
                 .gpusPerNode = request.gpusPerNode,
                 .gpusPerTask = request.gpusPerTask,
                 .gpuType = std::max({request.gpusType, request.gpusPerNodeType, request.gpusPerTaskType}),
                 .countsMemory = rules.countsMemory,
                 .mostCpus = rules.mostCpusPerNode};
    if (request.asksForGpus() && request.cpusPerTask == 0 && queue.mostCpus > 0) {
        job.cpusPerGpu = request.cpusPerGpu > 0 ? request.cpusPerGpu : rules.cpusPerGpu;
        job.cpusPerTask = std::max(1, divideUpwards(qint64{job.cpusPerGpu} * job.gpusPerTask, 1));
    }
    if (job.gpusPerNode > 0 && job.gpusPerTask > 0 && job.tasksPerNode == 0) {
        job.tasksPerNode = job.gpusPerNode / job.gpusPerTask;
    }
    const bool saysMemory = request.mebibytesPerNode || request.mebibytesPerCpu > 0 || request.mebibytesPerGpu > 0;
    if (request.asksForGpus()) {
        job.mebibytesPerGpu = saysMemory ? request.mebibytesPerGpu : rules.mebibytesPerGpu;
    }
    if (job.mebibytesPerGpu == 0) {
        job.mebibytesPerCpu = saysMemory ? request.mebibytesPerCpu : rules.mebibytesPerCpu;
        job.mebibytesPerNode = saysMemory ? request.mebibytesPerNode.value_or(0) : rules.mebibytesPerNode;
    }
    return job;
}

int tasksOnEachNode(const Appetite& job, int nodes)
{
    return std::max({1, job.tasksPerNode, divideUpwards(job.tasks, std::max(1, nodes))});
}

/// On the smallest of the nodes that it could get. It is 0 where no source tells.
qint64 memoryOnEachNode(const Appetite& job, const SlurmQueue& queue, int nodes)
{
    if (job.mebibytesPerNode > 0 || job.mebibytesPerGpu > 0) {
        return job.mebibytesPerNode + job.mebibytesPerGpu * std::max(1, job.gpusPerNode);
    }
    if (job.mebibytesPerCpu > 0 && !job.isExclusive) {
        return job.mebibytesPerCpu * job.cpusPerTask * tasksOnEachNode(job, nodes);
    }
    qint64 least = 0;
    for (const NodeKind* kind : queue.kinds) {
        if (const SlurmNode* node = kind->stated.get(); node != nullptr && queue.rules.knowsDefaults) {
            const qint64 own = job.mebibytesPerCpu > 0 ? job.mebibytesPerCpu * node->cpus : node->mebibytes;
            least = least == 0 ? own : std::min(least, own);
        }
    }
    return least;
}

/// Under MaxMemPerCPU, Slurm gives a job as many more CPUs as its memory takes.
void addCpusForMemory(Appetite& job, const SlurmQueue& queue, int nodes)
{
    const auto most = static_cast<int>(queue.rules.mostMebibytesPerCpu);
    if (most == 0 || queue.mostCpus == 0 || !job.countsMemory) {
        return;
    }
    if (job.mebibytesPerCpu > most) {
        const int factor = divideUpwards(job.mebibytesPerCpu, most);
        job.cpusPerTask = divideUpwards(qint64{job.cpusPerTask} * factor, 1);
        job.mebibytesPerCpu = divideUpwards(job.mebibytesPerCpu, factor);
    } else if (job.mebibytesPerCpu + job.mebibytesPerGpu == 0) {
        const int cpus = divideUpwards(memoryOnEachNode(job, queue, nodes), most);
        job.cpusPerTask = std::max(job.cpusPerTask, divideUpwards(cpus, tasksOnEachNode(job, nodes)));
    }
}

/// Its least is 0 if no source says enough of the nodes to tell.
JobSize sizeOf(const JobRequest& request, const SlurmQueue& queue, const Appetite& job)
{
    const qint64 gpus = totalGpusOf(request);
    const bool knowsTotals = gpus > 0 ? queue.unknownGpus == 0 : queue.mostCpus > 0;
    const int nodes = queue.nodeCountOf(request);
    JobSize size{nodes, nodes, nodes};
    if (!fixesNodeCount(request) && knowsTotals) {
        size.least = size.wanted = std::max(1, countOf(request.nodeList));
        size.most = divideUpwards(job.tasks > 0 ? job.tasks : gpus, 1);
    } else if (request.nodes > 0 && request.mostNodes > nodes) {
        size.most = job.tasks > 0 ? std::clamp(job.tasks, nodes, request.mostNodes) : request.mostNodes;
        size.wanted = request.usesFewestNodes ? size.least : size.most;
    }
    if (queue.partition.maxNodes > 0) {
        size.most = std::max(size.least, std::min(size.most, queue.partition.maxNodes));
        size.wanted = std::min(size.wanted, size.most);
    }
    size.most = std::max(size.most, size.least);
    size.gpus = knowsTotals && job.gpusPerNode == 0 ? gpus : 0;
    const qint64 cpus = std::max(qint64{job.tasks} * job.cpusPerTask, size.gpus * job.cpusPerGpu);
    const qint64 certain = qint64{size.least} * std::max(1, job.tasksPerNode) * job.cpusPerTask;
    size.cpus = queue.mostCpus > 0 && cpus > certain ? cpus : 0;
    return size;
}

/// The first half of a sentence; empty if it keeps to the partition's limits.
QString brokenLimitOf(const JobRequest& request, const SlurmQueue& queue, const Demand& demand)
{
    const Partition& partition = queue.partition;
    const int nodes = demand.size.least;
    const int most =
        std::min(countOf(partition.nodes), partition.maxNodes > 0 ? partition.maxNodes : countOf(partition.nodes));
    if (nodes > most) {
        return partition.name.isEmpty()
                   ? Tr::tr("It needs %1 and the cluster has %2").arg(quantity::nodes(nodes), quantity::number(most))
                   : Tr::tr("It needs %1 and partition %2 allows %3")
                         .arg(quantity::nodes(nodes), partition.name, quantity::number(most));
    }
    if (nodes < partition.minNodes) {
        return Tr::tr("Partition %1 starts only jobs of at least %2")
            .arg(partition.name, quantity::nodes(partition.minNodes));
    }
    if (partition.maxMinutes > 0 && request.minutes > partition.maxMinutes) {
        return Tr::tr("Its time limit is over the %1 minutes that partition %2 allows")
            .arg(quantity::number(partition.maxMinutes), partition.name);
    }
    const qint64 memory = queue.rules.mostMebibytesPerNode;
    if (memory > 0 && demand.appetite.countsMemory && memoryOnEachNode(demand.appetite, queue, nodes) > memory) {
        return Tr::tr("Its memory is over the %1 MiB a node that partition %2 allows")
            .arg(quantity::number(static_cast<int>(memory)), partition.name);
    }
    return {};
}

/// Why the job gets no further than the partition's door, if it does not.
std::optional<Placement> refusalAtDoor(const JobRequest& request, const SlurmQueue* queue, const Demand& demand)
{
    const JobSize& size = demand.size;
    const auto refusal = [](PlacementState state, const QString& reason) { return Placement{state, {}, reason}; };
    if (queue == nullptr) {
        return refusal(PlacementState::Rejected,
                       Tr::tr("The cluster has no partition called %1.").arg(excerpt(request.partition)));
    }
    const Partition& partition = queue->partition;
    const int nodes = size.least;
    if (queue->model == nullptr) {
        return refusal(PlacementState::Unknown,
                       Tr::tr("There is no preview under topology/%1.").arg(pluginKey(queue->topology->plugin)));
    }
    if (nodes == 0) {
        return refusal(
            PlacementState::Unknown,
            Tr::tr("No source says how many nodes this request needs; add -N, --gpus-per-node or --ntasks-per-node."));
    }
    if (!partition.acceptsJobs) {
        return refusal(PlacementState::Rejected, Tr::tr("Partition %1 accepts no new jobs.").arg(partition.name));
    }
    if (const int each = std::max(gpusOnEachNode(request), divideUpwards(totalGpusOf(request), size.most));
        each > queue->mostGpus && queue->unknownGpus == 0) {
        return refusal(PlacementState::Rejected,
                       queue->mostGpus == 0 ? Tr::tr("It needs GPUs, and none of the nodes that it may use has any.")
                                            : Tr::tr("It needs %1 on a node, and none has more than %2.")
                                                  .arg(quantity::gpus(each), quantity::number(queue->mostGpus)));
    }
    if (request.gpus > 0 && request.gpus < nodes) {
        return refusal(PlacementState::Rejected, Tr::tr("--gpus must give each node at least one GPU."));
    }
    if (request.segment > 0 && nodes > request.segment && nodes % request.segment != 0) {
        return refusal(
            PlacementState::Rejected,
            Tr::tr("The node count, %1, is not a multiple of the segment size, %2.").arg(nodes).arg(request.segment));
    }
    if (queue->rules.needsReservation && request.reservation.isEmpty()) {
        return refusal(PlacementState::Rejected,
                       Tr::tr("Partition %1 takes only jobs with --reservation.").arg(partition.name));
    }
    if (const QString limit = brokenLimitOf(request, *queue, demand); !limit.isEmpty()) {
        return queue->rules.enforcesLimits
                   ? refusal(PlacementState::Rejected, Tr::tr("%1, and the site rejects such jobs.").arg(limit))
                   : refusal(PlacementState::Pending, Tr::tr("%1, so it would wait for ever.").arg(limit));
    }
    if (!partition.startsJobs) {
        return refusal(PlacementState::Pending, Tr::tr("Partition %1 is down.").arg(partition.name));
    }
    return std::nullopt;
}

/// Whether the partition also keeps the job out of the others that it names.
bool refusesWholeJob(const JobRequest& request, const SlurmQueue* queue, const Demand& demand)
{
    if (queue == nullptr) {
        return true;
    }
    return (queue->rules.enforcesLimits && queue->rules.needsReservation && request.reservation.isEmpty())
           || (queue->rules.enforcesForAll && queue->partition.acceptsJobs && demand.size.least > 0
               && !brokenLimitOf(request, *queue, demand).isEmpty());
}

/// Narrows the allowed nodes to those with its other generic resources. Returns why Slurm refuses it, if it does.
QString applyGres(Admission& admission)
{
    for (const QString& asked : admission.demand.request.otherGres) {
        for (const NodeKind* kind : admission.queue->kinds) {
            if (kind->stated != nullptr && !asked.startsWith(u"gpu:") && !hasGres(kind->stated->otherGres, asked)) {
                admission.demand.allowed -= kind->nodes;
            }
        }
        if (!admission.demand.allowed.first()) {
            return Tr::tr("No node of the partition has %1 beside the rest of what it asks for.").arg(excerpt(asked));
        }
    }
    return {};
}

/// Narrows the allowed nodes to those with the features. Returns why Slurm refuses them, if it does.
QString applyConstraint(Admission& admission, const std::vector<NodeKind>& kinds, int nodeCount)
{
    const QString& text = admission.demand.request.constraint;
    const std::optional<Constraint> constraint =
        text.isEmpty() || !admission.queue->describesNodes() ? std::nullopt : Constraint::parse(text);
    if (!constraint) {
        return {};
    }
    for (const QString& feature : constraint->featuresNamed()) {
        if (std::ranges::all_of(kinds, [&feature](const NodeKind& kind) {
                return kind.stated != nullptr && !kind.stated->features.contains(feature);
            })) {
            return Tr::tr("No node has the feature %1.").arg(excerpt(feature));
        }
    }
    NodeSet matching(nodeCount);
    admission.choices.assign(constraint->choiceCount(), matching);
    for (const NodeKind* kind : admission.queue->kinds) {
        for (int choice = 0; choice < constraint->choiceCount(); ++choice) {
            if (kind->stated == nullptr || constraint->isMetBy(kind->stated->features, choice)) {
                admission.choices[choice] |= kind->nodes;
                matching |= kind->nodes;
            }
        }
    }
    admission.choices.resize(admission.choices.size() > 1 ? admission.choices.size() : 0);
    admission.demand.allowed &= matching;
    return matching.first() ? QString() : Tr::tr("No node of the partition has the features %1.").arg(excerpt(text));
}

QString applyNames(Admission& admission, const Topology& topology)
{
    Demand& demand = admission.demand;
    QStringList unknown;
    demand.named = findNodes(topology, demand.request.nodeList, unknown);
    NodeList foreign = demand.named;
    std::erase_if(foreign, [&demand](NodeId node) { return demand.allowed.contains(node); });
    if (!foreign.empty()) {
        return Tr::tr("--nodelist names nodes that are outside the partition, or that lack what the job asks for: %1.")
            .arg(briefHostList(topology.namesOf(foreign)));
    }
    admission.reach.erase(findNodes(topology, demand.request.exclude, unknown));
    if (countOf(demand.named) > demand.size.most) { // a longer list is a pool to choose from
        admission.reach = NodeSet(topology.nodes.size(), std::exchange(demand.named, {}));
    }
    demand.allowed &= admission.reach;
    return {};
}

} // namespace

int SlurmQueue::nodeCountOf(const JobRequest& request) const
{
    if (request.nodes > 0) {
        return request.tasks > 0 ? std::min(request.nodes, request.tasks) : request.nodes; // each node runs a task
    }
    const int named = std::max(1, countOf(request.nodeList));
    if (request.tasks > 0 && request.tasksPerNode > 0) {
        return divideUpwards(request.tasks, request.tasksPerNode);
    }
    const int tasksOnEach = mostCpus / std::max(1, request.cpusPerTask);
    const int byTasks = mostCpus > 0 ? divideUpwards(request.tasks, std::max(1, tasksOnEach)) : 0;
    if (totalGpusOf(request) <= 1) {
        return request.tasks > 1 && byTasks == 0 ? 0 : std::max(named, byTasks);
    }
    const int each =
        request.gpusPerNode > 0 ? request.gpusPerNode : mostGpus - mostGpus % std::max(1, request.gpusPerTask);
    return each > 0 ? std::max(byTasks, divideUpwards(totalGpusOf(request), each)) : 0;
}

bool SlurmQueue::describesNodes() const
{
    return std::ranges::any_of(kinds, [](const NodeKind* kind) { return kind->stated != nullptr; });
}

Admission admit(const JobRequest& request, const SlurmQueue* queue, const Topology& topology,
                const std::vector<NodeKind>& kinds)
{
    Admission admission{.queue = queue, .demand = {request}};
    Demand& demand = admission.demand;
    const auto rejectFor = [&admission](const QString& reason) {
        admission.refusal = reason.isEmpty() ? admission.refusal : Placement{PlacementState::Rejected, {}, reason};
        return admission.refusal.has_value();
    };
    if (queue != nullptr) {
        demand.appetite = appetiteOf(request, *queue);
        addCpusForMemory(demand.appetite, *queue, queue->nodeCountOf(request));
        demand.size = sizeOf(request, *queue, demand.appetite);
        admission.minutes = request.minutes > 0 ? request.minutes : queue->rules.defaultMinutes;
    }
    admission.refusal = refusalAtDoor(request, queue, demand);
    admission.refusesWholeJob = admission.refusal && refusesWholeJob(request, queue, demand);
    if (rejectFor(checkNodeNames(topology, request)) || queue == nullptr) {
        return admission;
    }
    demand.request.nodes = demand.size.least;
    demand.request.exclusiveTopology = request.exclusiveTopology || queue->partition.isExclusiveByTopology;
    // Where the GPUs of some nodes are unknown they cannot be added up, so each node must have an even share.
    if (demand.size.gpus == 0 && gpusOnEachNode(request) == 0 && totalGpusOf(request) > 0) {
        demand.appetite.gpusPerNode = divideUpwards(totalGpusOf(request), demand.size.least);
    }
    admission.reach = queue->members;
    demand.allowed = queue->members;
    for (const NodeKind& kind : kinds) {
        admission.idleOffers.push_back(offerOf(kind, {}, demand.appetite, demand.size));
        if (admission.idleOffers.back().cpus == 0) {
            demand.allowed -= kind.nodes;
        }
    }
    if (!demand.allowed.first()) {
        rejectFor(Tr::tr("No node of the partition has the CPUs, the memory and the GPUs that it asks of each."));
    } else if (!rejectFor(applyGres(admission))
               && !rejectFor(applyConstraint(admission, kinds, topology.nodes.size()))) {
        rejectFor(applyNames(admission, topology));
    }
    return admission;
}

} // namespace rackwright
