#include "core/placement/scheduler.h"

#include "core/base/hostlist.h"
#include "core/base/tr.h"
#include "core/slurm/genericresources.h"

#include <algorithm>
#include <map>

namespace rackwright {
namespace {

/// Sorts the nodes into kinds, and returns the kind of each.
Table<NodeId, int> sortIntoKinds(const Topology& topology, std::vector<NodeKind>& kinds)
{
    Table<NodeId, int> kindOf(topology.nodes.size());
    std::multimap<std::tuple<std::optional<int>, qint64, qint64, QStringList>, int> known;
    int last = -1;
    for (const NodeId id : topology.nodes.ids()) {
        const std::shared_ptr<const SlurmNode>& stated = topology.nodes[id].slurm;
        const std::optional<int> gpus = topology.gpusOf(id);
        const auto isOf = [&](int kind) {
            const NodeKind& other = kinds[kind];
            return other.gpus == gpus
                   && (other.stated == stated
                       || (stated != nullptr && other.stated != nullptr && *other.stated == *stated));
        };
        if (last < 0 || !isOf(last)) {
            const decltype(known)::key_type key =
                stated != nullptr ? decltype(known)::key_type(gpus, stated->mebibytes, stated->weight, stated->features)
                                  : decltype(known)::key_type(gpus, 0, 0, {});
            const auto [first, end] = known.equal_range(key);
            const auto same = std::find_if(first, end, [&isOf](const auto& entry) { return isOf(entry.second); });
            last = same != end ? same->second : known.emplace(key, countOf(kinds))->second;
            if (last == countOf(kinds)) {
                kinds.push_back({stated, gpus, NodeSet(topology.nodes.size())});
            }
        }
        kindOf[id] = last;
        kinds[last].nodes.insert(id);
    }
    return kindOf;
}

/// Cores are given whole.
Resources shareOf(const NodeKind& kind, const Portion& portion, const Appetite& job)
{
    const auto gpus = std::max<qint64>({portion.gpus, job.gpusPerNode, qint64{job.gpusPerTask} * job.tasksPerNode});
    const qint64 tasks = std::max(
        {1, job.tasksPerNode, job.gpusPerTask > 0 ? portion.gpus / job.gpusPerTask : portion.cpus / job.cpusPerTask});
    const int threads = kind.stated != nullptr ? kind.stated->threads : 1;
    const qint64 cpus =
        (std::max<qint64>({tasks * job.cpusPerTask, job.leastCpus, gpus * job.cpusPerGpu}) + threads - 1) / threads
        * threads;
    const qint64 memory = job.takesAllMemory() && kind.stated != nullptr
                              ? kind.stated->mebibytes
                              : job.mebibytesPerNode + cpus * job.mebibytesPerCpu + gpus * job.mebibytesPerGpu;
    return {0, gpus, 1000 * cpus, job.countsMemory ? static_cast<double>(memory) : 0};
}

Vacancy wholeNodesOf(const Occupancy& occupancy, int nodeCount)
{
    NodeSet idle = NodeSet::all(nodeCount);
    idle -= occupancy.busy;
    idle -= occupancy.down;
    return {std::move(idle), occupancy.busy};
}

} // namespace

Scheduler::Scheduler(const Topology& topology, const std::vector<SlurmTopology>& topologies)
    : m_topology(topology)
    , m_kindOf(sortIntoKinds(topology, m_kinds))
{
    std::vector<Partition> partitions = topology.slurm.partitions;
    std::ranges::stable_partition(partitions, &Partition::isDefault);
    if (partitions.empty() || !partitions.front().isDefault) {
        partitions.insert(partitions.begin(), {.nodes = NodeSet::all(topology.nodes.size()).toList()});
    }
    if (topology.slurm.partitions.empty()
        && topologies.size() > 1) { // so that each topology of a lone file can be tried
        for (const SlurmTopology& each : topologies) {
            partitions.push_back({each.name, partitions.front().nodes, each.name});
        }
    }
    for (Partition& partition : partitions) {
        const auto named = std::ranges::find(topologies, partition.topology, &SlurmTopology::name);
        SlurmQueue queue{{},
                         PartitionRules(topology.slurm, partition),
                         partition.topology.isEmpty() || named == topologies.end() ? topologies.data() : &*named,
                         nullptr,
                         NodeSet(topology.nodes.size(), partition.nodes)};
        const auto alike = std::ranges::find(m_queues, queue.topology, &SlurmQueue::topology);
        queue.model = alike != m_queues.end() ? alike->model : makePluginModel(topology, *queue.topology);
        for (const NodeKind& kind : m_kinds) {
            if (const int count = kind.nodes.among(queue.members).count(); count > 0) {
                queue.kinds.push_back(&kind);
                queue.mostGpus = std::max(queue.mostGpus, kind.gpus.value_or(0));
                queue.mostCpus = std::max(queue.mostCpus, kind.knowsCpus() ? kind.stated->cpus : 0);
                queue.unknownGpus += kind.gpus ? 0 : count;
            }
        }
        queue.partition = std::move(partition);
        m_queues.push_back(std::move(queue));
    }
}

const SlurmQueue* Scheduler::queueOf(const QString& partition) const
{
    const QString first = partition.section(u',', 0, 0);
    auto found =
        std::ranges::find_if(m_queues, [&first](const SlurmQueue& queue) { return queue.partition.name == first; });
    if (found == m_queues.end()) {
        found = std::ranges::find_if(m_queues, [&first](const SlurmQueue& queue) {
            return queue.partition.isNameCut && first.startsWith(queue.partition.name);
        });
    }
    if (found != m_queues.end()) {
        return &*found;
    }
    return first.isEmpty() || m_topology.slurm.partitions.empty() ? m_queues.data() : nullptr;
}

int Scheduler::highestJobFactor() const
{
    int highest = 1;
    for (const SlurmQueue& queue : m_queues) {
        highest = std::max(highest, queue.rules.jobFactor);
    }
    return highest;
}

QStringList Scheduler::partitionNames() const
{
    QStringList names;
    for (const SlurmQueue& queue : m_queues) {
        names.push_back(queue.partition.name);
    }
    names.removeAll(QString());
    return names;
}

const SlurmTopology& Scheduler::topologyOf(const QString& partition) const
{
    const SlurmQueue* queue = queueOf(partition);
    return *(queue != nullptr ? queue : m_queues.data())->topology;
}

int Scheduler::nodeCountOf(const JobRequest& request) const
{
    const SlurmQueue* queue = queueOf(request.partition);
    return (queue != nullptr ? queue : m_queues.data())->nodeCountOf(request);
}

bool Scheduler::isExclusiveByTopology(const JobRequest& request) const
{
    const SlurmQueue* queue = queueOf(request.partition);
    return request.exclusiveTopology || (queue != nullptr && queue->partition.isExclusiveByTopology);
}

JobRequest Scheduler::asAdmitted(JobRequest request) const
{
    request.nodes = nodeCountOf(request);
    request.exclusiveTopology = isExclusiveByTopology(request);
    return request;
}

Admission Scheduler::admit(const JobRequest& request) const
{
    return rackwright::admit(request, queueOf(request.partition), m_topology, m_kinds);
}

Offers Scheduler::offersTo(const Admission& job, const Vacancy& vacancy, const NodeSet* choice) const
{
    const Demand& demand = job.demand;
    NodeSet allowed = choice != nullptr ? demand.allowed.among(*choice) : demand.allowed;
    NodeList shared = demand.appetite.isExclusive ? NodeList() : vacancy.shared;
    std::erase_if(shared, [&allowed](NodeId node) { return !allowed.contains(node); });
    for (const QString& asked : demand.request.otherGres) {
        std::erase_if(shared, [&](NodeId node) {
            const SlurmNode* stated = m_topology.nodes[node].slurm.get();
            return stated != nullptr && consumesGres(stated->otherGres, asked)
                   && !hasGres(stated->otherGres, asked, vacancy.gresHeldOn(node));
        });
    }
    allowed &= vacancy.idle;
    Offers offers(m_kinds, m_kindOf, job.idleOffers, std::move(allowed));
    Appetite appetite = demand.appetite;
    for (const NodeId node : shared) {
        if (demand.appetite.mostCpus > 0) {
            appetite.mostCpus = demand.appetite.mostCpus - vacancy.cpusHeldFor(node, job.queue);
            if (appetite.mostCpus <= 0) {
                continue;
            }
        }
        offers.add(node, offerOf(m_kinds[m_kindOf[node]], vacancy.heldOn(node), appetite, demand.size));
    }
    return offers;
}

Attempt Scheduler::search(const Admission& job, const Vacancy& vacancy) const
{
    Attempt attempt;
    for (int choice = 0; choice < std::max(1, countOf(job.choices)) && attempt.outcome == Attempt::Outcome::Failed;
         ++choice) {
        attempt = job.queue->model->choose(
            job.demand, offersTo(job, vacancy, job.choices.empty() ? nullptr : &job.choices[choice]), vacancy.busy);
    }
    return attempt;
}

Placement Scheduler::select(const Admission& job, const Vacancy& vacancy) const
{
    Attempt attempt = job.refusal ? Attempt() : search(job, vacancy);
    if (attempt.outcome != Attempt::Outcome::Found
        || !job.queue->model->holdReason(job.demand.request, attempt.nodes).isEmpty()) {
        return {PlacementState::Pending};
    }
    const Appetite& appetite = job.demand.appetite;
    Placement placement{PlacementState::Placed, std::move(attempt.nodes)};
    // A job that takes all of a node's memory leaves nothing of it to others.
    if (appetite.isExclusive || (appetite.takesAllMemory() && !vacancy.busy.hasAnyOf(placement.nodes))) {
        return placement;
    }
    std::ranges::sort(attempt.portions, {}, &Portion::node);
    for (std::size_t index = 0; index < placement.nodes.size(); ++index) {
        const NodeId node = placement.nodes[index];
        placement.holdings.push_back(
            {node, shareOf(m_kinds[m_kindOf[node]], attempt.portions.empty() ? Portion() : attempt.portions[index],
                           appetite)});
    }
    return placement;
}

bool Scheduler::fitsIdle(const Admission& job, const NodeSet& nodes) const
{
    return !job.refusal && search(job, {nodes, NodeSet(m_topology.nodes.size())}).outcome == Attempt::Outcome::Found;
}

QString Scheduler::whyNot(const Admission& job, const Vacancy& vacancy) const
{
    const Offers offers = offersTo(job, vacancy, nullptr);
    NodeList taken = job.demand.named;
    std::erase_if(taken, [&offers](NodeId node) { return offers.nodes().contains(node); });
    if (!taken.empty()) {
        return Tr::tr("Not every node of --nodelist is free: %1.").arg(briefHostList(m_topology.namesOf(taken)));
    }
    const PluginModel& model = *job.queue->model;
    return !job.choices.empty() && model.choose(job.demand, offers, vacancy.busy).outcome == Attempt::Outcome::Found
               ? Tr::tr("Its nodes must all be of one of the kinds in %1, and no kind has enough.")
                     .arg(excerpt(job.demand.request.constraint))
               : model.whyNot(job.demand, offers, vacancy.busy);
}

Placement Scheduler::explain(const Admission& job, const Vacancy& vacancy, const NodeSet& down,
                             const NodeSet& ever) const
{
    if (job.refusal) {
        return *job.refusal;
    }
    const Attempt now = search(job, vacancy);
    if (now.outcome == Attempt::Outcome::Crash) {
        return {PlacementState::Rejected,
                {},
                Tr::tr("This job crashes slurmctld 26.05.5, because the tree's leaves lie at different depths.")};
    }
    if (now.outcome == Attempt::Outcome::Found) {
        return {PlacementState::Pending, {}, job.queue->model->holdReason(job.demand.request, now.nodes)};
    }
    const NodeSet up = job.demand.allowed.among(ever).without(down);
    if (down.hasAnyOf(job.demand.named) || fitsIdle(job, ever)
        || (up.without(vacancy.busy).count() >= job.demand.size.least && fitsIdle(job, up))) {
        return {PlacementState::Pending, {}, whyNot(job, vacancy)};
    }
    return {PlacementState::Rejected,
            {},
            Tr::tr("It would not fit even an empty cluster. %1")
                .arg(whyNot(job, {ever, NodeSet(m_topology.nodes.size())}))};
}

NodeList Scheduler::choose(const JobRequest& request, const Occupancy& occupancy) const
{
    return select(admit(request), wholeNodesOf(occupancy, m_topology.nodes.size())).nodes;
}

Placement Scheduler::place(const JobRequest& request, const Occupancy& occupancy) const
{
    const Admission job = admit(request);
    const Vacancy vacancy = wholeNodesOf(occupancy, m_topology.nodes.size());
    Placement placement = select(job, vacancy);
    return placement.nodes.empty() ? explain(job, vacancy, occupancy.down, NodeSet::all(m_topology.nodes.size()))
                                   : std::move(placement);
}

int Scheduler::countDirectly(const QString& partition, int size, const NodeSet& free) const
{
    const SlurmQueue* queue = queueOf(partition);
    if (admit({.nodes = size, .partition = partition}).refusal) {
        return 0;
    }
    // Under topology/block, unlike weights change which blocks are used, and so how many jobs fit.
    const auto weightOf = [](const NodeKind* kind) { return kind->stated != nullptr ? kind->stated->weight : 1; };
    const bool hasWeights =
        std::ranges::adjacent_find(queue->kinds, std::not_equal_to(), weightOf) != queue->kinds.end();
    if (queue->partition.isExclusiveByTopology
        || (hasWeights && size > 1 && queue->topology->plugin == Plugin::Block)) {
        return -1;
    }
    return queue->model->countOnFree(size, free.without(free.without(queue->members)));
}

NodeList Scheduler::chooseWithin(const JobRequest& request, Occupancy occupancy, const NodeList& within) const
{
    const int count = m_topology.nodes.size();
    occupancy.down |= NodeSet::all(count).without(NodeSet(count, within));
    return choose(request, occupancy);
}

int Scheduler::largestJob(const QString& partition, int segment, const Occupancy& occupancy) const
{
    const SlurmQueue* queue = queueOf(partition);
    if (queue == nullptr || queue->model == nullptr || !queue->partition.startsJobs || !queue->partition.acceptsJobs) {
        return 0;
    }
    const NodeSet free = queue->members.without(occupancy.busy).without(occupancy.down);
    const int step = std::max(1, segment);
    const int limit = std::min(free.count(), queue->partition.maxNodes > 0 ? queue->partition.maxNodes : free.count());
    // Segments within single blocks always go where there is room, and the search would cost the square of their
    // number.
    const bool boundIsExact = segment > 0 && queue->topology->plugin == Plugin::Block
                              && segment <= queue->topology->effectiveBlockSizes().front()
                              && !queue->partition.isExclusiveByTopology;
    constexpr int mostSingleSteps = 32;
    int nodes = queue->model->boundOnJob(limit - limit % step, segment, free);
    for (int tried = 0; nodes > 0 && nodes >= queue->partition.minNodes; ++tried) {
        if (boundIsExact || !choose({.nodes = nodes, .segment = segment, .partition = partition}, occupancy).empty()) {
            return nodes;
        }
        nodes = queue->model->boundOnJob(nodes - step * (tried < mostSingleSteps ? 1 : std::max(1, nodes / step / 16)),
                                         segment, free);
    }
    return 0;
}

NodeSet Scheduler::candidatesFor(const JobRequest& request) const
{
    Admission job = admit(request);
    return job.refusal ? NodeSet(m_topology.nodes.size()) : std::move(job.demand.allowed);
}

std::span<const NodeList> Scheduler::unitsOf(const QString& partition) const
{
    const SlurmQueue* queue = queueOf(partition);
    return queue != nullptr && queue->model != nullptr ? queue->model->units() : std::span<const NodeList>();
}

QStringList Scheduler::caveatsOf(const JobRequest& request) const
{
    return slurmCaveats(request, queueOf(request.partition), m_topology);
}

} // namespace rackwright
