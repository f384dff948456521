#include "core/planning/planning.h"

#include "core/base/tr.h"
#include "core/cluster/ledger.h"
#include "core/kubernetes/quota.h"
#include "core/planning/gangs.h"
#include "core/queue/trial.h"

#include <algorithm>

namespace rackwright {
namespace {

/// Totals follow the node count, and a list of nodes that it no longer fits goes.
JobRequest atSize(JobRequest request, int earlier, int nodes)
{
    request.gpus = static_cast<int>(qint64{request.gpus} * nodes / std::max(1, earlier));
    request.tasks = static_cast<int>(qint64{request.tasks} * nodes / std::max(1, earlier));
    request.nodes = nodes;
    request.mostNodes = 0;
    if (countOf(request.nodeList) == earlier) {
        request.nodeList.clear();
    }
    return request;
}

/// `occupancy` is without the job.
NodeList grow(const Cluster& cluster, const JobRequest& request, const Occupancy& occupancy, const NodeList& own)
{
    const bool addsSegments = cluster.scheduler->topologyOf(request.partition).plugin == Plugin::Block
                              && request.segment > 0 && countOf(own) % request.segment == 0;
    if (!addsSegments) {
        JobRequest around = request;
        around.nodeList = cluster.topology.namesOf(own);
        return cluster.scheduler->choose(around, occupancy);
    }
    Occupancy holding = occupancy;
    holding.busy.insert(own);
    NodeList nodes = cluster.scheduler->choose(atSize(request, request.nodes, request.nodes - countOf(own)), holding);
    nodes.insert(nodes.end(), own.begin(), own.end());
    return cluster.scheduler->chooseWithin(request, occupancy, nodes);
}

bool placeGang(const Cluster& cluster, Job& job, PodRoom& room)
{
    const Placement placement = cluster.gangs().place(*job.options.gang(), room);
    job.nodes = placement.nodes;
    job.holdings = placement.holdings;
    job.source = job.isPlaced() ? SourceId() : job.source;
    take(room, job.holdings);
    kube::chargeQuota(cluster.topology.kubernetes, cluster.gangs().quotaUsesOf(*job.options.gang(), job.holdings),
                      room.quotaUses);
    return job.isPlaced();
}

/// Wherever it fits now, before any other job that waits.
bool placeSlurmJob(const Cluster& cluster, Job& job, queue::Controller& controller, queue::Seconds now,
                   const PlacementPolicy& policy)
{
    using Standing = queue::Controller::Standing;
    const Scheduler& slurm = *cluster.scheduler;
    for (const std::shared_ptr<const Admission>& admission :
         controller.admit(*job.options.slurm(), job.source ? Standing::Accepted : Standing::New)) {
        const queue::Opening opening =
            admission->refusal ? queue::Opening{.isPossible = false}
                               : controller.calendar().openingFor(*admission, queue::limitOf(*admission), now, false);
        if (!opening.isPossible) {
            continue;
        }
        const Vacancy vacancy =
            controller.tenants().vacancyAt(queue::present, opening.nodes.among(controller.up()), true);
        Placement placement = slurm.select(*admission, vacancy);
        if (placement.nodes.empty()) {
            continue;
        }
        job.nodes = placement.nodes;
        if (&policy != &slurmPlacement && placement.holdings.empty()) {
            NodeSet closed = NodeSet::all(cluster.topology.nodes.size()).without(controller.up());
            closed |= admission->reach.without(opening.nodes);
            job.nodes = policy.choose(slurm, admission->demand.request, {vacancy.busy, closed});
        }
        job.pinned = std::exchange(placement.nodes, job.nodes) != job.nodes;
        job.holdings = placement.holdings;
        job.source = {};
        controller.run({.job = admission}, placement, now);
        return true;
    }
    return false;
}

/// A smaller gang stays among its nodes, and a larger one is placed anew.
Parsed<Job> resizeGang(const Cluster& cluster, const Scenario& scenario, JobId job, int pods)
{
    Job resized = scenario.jobs[job];
    GangRequest request = *resized.options.gang();
    request.pods = pods;
    resized.options = JobOptions(request);
    resized.source = {};
    if (!resized.isPlaced()) {
        return {resized};
    }
    Scenario others = scenario;
    others.jobs.remove(job);
    const PodRoom room = Ledger(cluster, others).podRoom();
    const Placement anew = cluster.gangs().place(request, room);
    const Placement kept = cluster.gangs().place(request, room, resized.nodes);
    const Placement& chosen = kept.nodes.empty() ? anew : kept;
    resized.nodes = chosen.nodes;
    resized.holdings = chosen.holdings;
    resized.pinned = chosen.holdings != anew.holdings;
    return resized.isPlaced() ? Parsed<Job>{resized} : Parsed<Job>{std::nullopt, anew.reason};
}

} // namespace

int sizeOf(const Cluster& cluster, const Job& job)
{
    if (job.isPlaced()) {
        return countOf(job.nodes);
    }
    if (const GangRequest* gang = job.options.gang()) {
        return gang->pods;
    }
    return job.options.slurm() != nullptr ? cluster.scheduler->nodeCountOf(*job.options.slurm()) : 0;
}

int placeQueue(const Cluster& cluster, Scenario& scenario, const PlacementPolicy& policy)
{
    const queue::Seconds now = scenario.moment(cluster.topology).toSecsSinceEpoch();
    queue::Controller controller = queue::controllerFor(cluster, scenario, Ledger(cluster, scenario), now);
    int placed = 0;
    std::optional<PodRoom> room;
    for (const JobId id : scenario.jobs.ids()) {
        Job& job = scenario.jobs[id];
        const JobRequest* request = job.options.slurm();
        if (job.isPlaced()
            || (request != nullptr && !job.source && queue::deferralOf(cluster, scenario, *request, id))) {
            continue;
        }
        if (job.options.gang() != nullptr) {
            if (!room) {
                room = Ledger(cluster, scenario).podRoom();
            }
            if (blockageOfQueue(cluster, scenario, *job.options.gang(), *room, id).isEmpty()
                && placeGang(cluster, job, *room)) {
                controller.tenants().add({.nodes = job.nodes});
            }
        } else if (request != nullptr && placeSlurmJob(cluster, job, controller, now, policy)) {
            room.reset();
        }
        placed += job.isPlaced() ? 1 : 0;
    }
    return placed;
}

Parsed<Job> resizeJob(const Cluster& cluster, const Scenario& scenario, JobId job, int nodes)
{
    if (scenario.jobs[job].options.gang() != nullptr) {
        return resizeGang(cluster, scenario, job, nodes);
    }
    Job resized = scenario.jobs[job];
    const JobRequest* earlier = resized.options.slurm();
    if (earlier == nullptr) {
        return {std::nullopt, resized.options.fault()};
    }
    const JobRequest request = atSize(*earlier, cluster.scheduler->nodeCountOf(*earlier), nodes);
    resized.options = JobOptions(request);
    resized.source = {};
    if (!resized.isPlaced()) {
        return {resized};
    }
    Scenario others = scenario;
    others.jobs.remove(job);
    const Occupancy occupancy = occupancyOf(cluster, others);
    const Placement anew = cluster.scheduler->place(request, occupancy);
    const NodeList kept = nodes <= countOf(resized.nodes)
                              ? cluster.scheduler->chooseWithin(request, occupancy, resized.nodes)
                              : grow(cluster, request, occupancy, resized.nodes);
    resized.nodes = kept.empty() ? anew.nodes : kept;
    resized.holdings.clear();
    resized.pinned = resized.nodes != anew.nodes;
    return resized.isPlaced() ? Parsed<Job>{resized} : Parsed<Job>{std::nullopt, anew.reason};
}

std::vector<Swap> findSpares(const Cluster& cluster, const Occupancy& occupancy, const Job& job, const NodeList& nodes)
{
    const Topology& topology = cluster.topology;
    const JobRequest anyNode; // a gang has no partition
    const JobRequest& request = job.options.slurm() != nullptr ? *job.options.slurm() : anyNode;
    NodeSet free = cluster.scheduler->candidatesFor(request).without(occupancy.down);
    if (!cluster.scheduler->isExclusiveByTopology(request)) { // else the rest of its blocks is its own
        free = free.without(occupancy.busy);
    }
    free.erase(job.nodes);
    std::vector<Swap> swaps;
    for (const NodeId out : nodes) {
        const Node& node = topology.nodes[out];
        const NodeGroup& rack = cluster.racks.groups[cluster.racks.groupOfNode[out]];
        const auto spare = std::ranges::find_if(rack.nodes, [&](NodeId other) {
            return free.contains(other) && topology.nodes[other].domain == node.domain
                   && topology.nodes[other].subDomain == node.subDomain;
        });
        if (rack.basis != Basis::Nothing && spare != rack.nodes.end()) {
            free.erase(*spare);
            swaps.push_back({out, *spare});
        }
    }
    return swaps;
}

void applySwaps(Job& job, const std::vector<Swap>& swaps)
{
    for (const Swap& swap : swaps) {
        std::ranges::replace(job.nodes, swap.out, swap.spare);
        for (Holding& holding : job.holdings) {
            holding.node = holding.node == swap.out ? swap.spare : holding.node;
        }
        job.pinned = true;
        job.source = {};
    }
    std::ranges::sort(job.nodes);
}

QString sbatchLine(const Cluster& cluster, const Job& job)
{
    if (job.options.slurm() == nullptr) {
        return {};
    }
    JobRequest request = *job.options.slurm();
    const auto has = [&request](QStringView option) {
        return std::ranges::any_of(request.otherWords,
                                   [option](const QString& word) { return word.section(u'=', 0, 0) == option; });
    };
    request.name = job.name;
    request.nodes = sizeOf(cluster, job);
    request.mostNodes = job.isPlaced() ? 0 : request.mostNodes;
    if (job.pinned) {
        request.nodeList = cluster.topology.namesOf(job.nodes);
    }
    if (!job.account.isEmpty() && !has(u"--account") && !has(u"-A")) {
        request.otherWords.push_back(u"--account="_s + job.account);
    }
    // Where Slurm does not describe its nodes, the preview gives them whole.
    const SlurmQueue* partition = cluster.scheduler->queueOf(request.partition);
    if ((partition == nullptr || partition->mostCpus == 0) && !request.exclusiveTopology && !has(u"--exclusive")) {
        request.otherWords.push_back(u"--exclusive"_s);
    }
    if (request.command.isEmpty()) {
        request.command = has(u"--wrap") ? QStringList{u"sbatch"_s} : QStringList{u"sbatch"_s, u"job.sh"_s};
    }
    return toJobFlags(request);
}

QString whyItWaits(const Cluster& cluster, const Scenario& scenario, const Job& job)
{
    const Ledger ledger(cluster, scenario);
    if (const GangRequest* gang = job.options.gang()) {
        const PodRoom room = ledger.podRoom();
        const Placement alone = cluster.gangs().place(*gang, room);
        return alone.nodes.empty() ? alone.reason : blockageOfQueue(cluster, scenario, *gang, room, {});
    }
    const JobRequest* request = job.options.slurm();
    if (request == nullptr) {
        return job.options.fault();
    }
    Scenario others = scenario;
    std::ignore = others.jobs.eraseWhere([](JobId, const Job& each) { return !each.isPlaced(); });
    const Placement alone = queue::Trial(cluster, others, ledger, *request).placement();
    return alone.nodes.empty() ? alone.reason
                               : queue::deferralOf(cluster, scenario, *request, {}).value_or(alone).reason;
}

} // namespace rackwright
