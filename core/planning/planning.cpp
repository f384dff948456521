#include "core/planning/planning.h"

#include "core/base/tr.h"
#include "core/planning/gangs.h"

#include <algorithm>

namespace rackwright {
namespace {

/// Totals follow the node count, and a list of nodes that it no longer fits goes.
JobRequest atSize(JobRequest request, int earlier, int nodes)
{
    request.gpus = static_cast<int>(qint64{request.gpus} * nodes / std::max(1, earlier));
    request.tasks = static_cast<int>(qint64{request.tasks} * nodes / std::max(1, earlier));
    request.nodes = nodes;
    if (countOf(request.nodeList) == earlier) {
        request.nodeList.clear();
    }
    return request;
}

/// `occupancy` is without the job.
NodeList grow(const Cluster& cluster, const JobRequest& request, const Occupancy& occupancy, const NodeList& own)
{
    const bool addsSegments = cluster.policy->topologyOf(request.partition).plugin == Plugin::Block
                              && request.segment > 0 && countOf(own) % request.segment == 0;
    if (!addsSegments) {
        JobRequest around = request;
        around.nodeList = cluster.topology.namesOf(own);
        return cluster.policy->choose(around, occupancy);
    }
    Occupancy holding = occupancy;
    holding.busy.insert(own);
    NodeList nodes = cluster.policy->choose(atSize(request, request.nodes, request.nodes - countOf(own)), holding);
    nodes.insert(nodes.end(), own.begin(), own.end());
    return cluster.policy->chooseWithin(request, occupancy, nodes);
}

bool placeGang(const Cluster& cluster, Job& job, PodRoom& room)
{
    const std::optional<GangRequest> request = gangOf(job);
    const GangPlacement placement = request ? cluster.gangs().place(*request, room) : GangPlacement();
    job.nodes = placement.nodes;
    job.holdings = placement.holdings;
    job.source = job.isPlaced() ? SourceId() : job.source;
    take(room, job.holdings);
    return job.isPlaced();
}

/// A smaller gang stays among its nodes, and a larger one is placed anew.
Parsed<Job> resizeGang(const Cluster& cluster, const Scenario& scenario, JobId job, int pods)
{
    Job resized = scenario.jobs[job];
    Parsed<GangRequest> request = parseGangFlags(resized.flags);
    if (!request.value) {
        return {std::nullopt, request.error};
    }
    request.value->pods = pods;
    resized.flags = toGangFlags(*request.value);
    resized.source = {};
    if (!resized.isPlaced()) {
        return {resized};
    }
    Scenario others = scenario;
    others.jobs.remove(job);
    const PodRoom room = podRoomOf(cluster, others);
    const GangPlacement anew = cluster.gangs().place(*request.value, room);
    const GangPlacement kept = cluster.gangs().place(*request.value, room, resized.nodes);
    const GangPlacement& chosen = kept.nodes.empty() ? anew : kept;
    resized.nodes = chosen.nodes;
    resized.holdings = chosen.holdings;
    resized.pinned = chosen.holdings != anew.holdings;
    return resized.isPlaced() ? Parsed<Job>{resized} : Parsed<Job>{std::nullopt, anew.reason};
}

/// Empty for a gang.
JobRequest slurmRequestOf(const Job& job)
{
    return isGang(job.flags) ? JobRequest() : parseJobFlags(job.flags).value.value_or(JobRequest());
}

} // namespace

std::optional<GangRequest> gangOf(const Job& job)
{
    return isGang(job.flags) ? parseGangFlags(job.flags).value : std::nullopt;
}

QString flagsFault(const QString& flags)
{
    return isGang(flags) ? parseGangFlags(flags).error : parseJobFlags(flags).error;
}

int sizeOf(const Cluster& cluster, const Job& job)
{
    if (job.isPlaced()) {
        return countOf(job.nodes);
    }
    const std::optional<GangRequest> gang = gangOf(job);
    return gang ? gang->pods : cluster.policy->nodeCountOf(slurmRequestOf(job));
}

int placeQueue(const Cluster& cluster, Scenario& scenario, PolicyKind policy)
{
    Occupancy occupancy = cluster.occupancyOf(scenario);
    int placed = 0;
    std::optional<PodRoom> room;
    for (Job& job : scenario.jobs) {
        if (!job.isPlaced() && isGang(job.flags)) {
            if (!room) {
                room = podRoomOf(cluster, scenario);
            }
            placed += placeGang(cluster, job, *room) ? 1 : 0;
            occupancy.busy.insert(job.nodes);
            continue;
        }
        const std::optional<JobRequest> request = job.isPlaced() ? std::nullopt : parseJobFlags(job.flags).value;
        const NodeList slurmChoice = request ? cluster.policy->choose(*request, occupancy) : NodeList();
        if (slurmChoice.empty()) {
            continue;
        }
        job.nodes = policy == PolicyKind::Pack ? cluster.pack.choose(*request, occupancy) : slurmChoice;
        job.pinned = job.nodes != slurmChoice;
        job.source = {};
        occupancy.busy.insert(job.nodes);
        if (cluster.policy->asAdmitted(*request).exclusiveTopology) {
            occupancy = cluster.occupancyOf(scenario);
        }
        room.reset();
        ++placed;
    }
    return placed;
}

Parsed<Job> resizeJob(const Cluster& cluster, const Scenario& scenario, JobId job, int nodes)
{
    if (isGang(scenario.jobs[job].flags)) {
        return resizeGang(cluster, scenario, job, nodes);
    }
    Job resized = scenario.jobs[job];
    const Parsed<JobRequest> earlier = parseJobFlags(resized.flags);
    if (!earlier.value) {
        return {std::nullopt, earlier.error};
    }
    const JobRequest request = atSize(*earlier.value, cluster.policy->nodeCountOf(*earlier.value), nodes);
    resized.flags = toJobFlags(request);
    resized.source = {};
    if (!resized.isPlaced()) {
        return {resized};
    }
    Scenario others = scenario;
    others.jobs.remove(job);
    const Occupancy occupancy = cluster.occupancyOf(others);
    const Placement anew = cluster.policy->place(request, occupancy);
    const NodeList kept = nodes <= countOf(resized.nodes)
                              ? cluster.policy->chooseWithin(request, occupancy, resized.nodes)
                              : grow(cluster, request, occupancy, resized.nodes);
    resized.nodes = kept.empty() ? anew.nodes : kept;
    resized.pinned = resized.nodes != anew.nodes;
    return resized.isPlaced() ? Parsed<Job>{resized} : Parsed<Job>{std::nullopt, anew.reason};
}

std::vector<Swap> findSpares(const Cluster& cluster, const Occupancy& occupancy, const Job& job, const NodeList& nodes)
{
    const Topology& topology = cluster.topology;
    const JobRequest request = slurmRequestOf(job);
    NodeSet free = cluster.policy->candidatesFor(request).without(occupancy.down);
    if (!cluster.policy->asAdmitted(request).exclusiveTopology) { // else the rest of its blocks is its own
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
    JobRequest request = slurmRequestOf(job);
    request.name = job.name;
    request.nodes = sizeOf(cluster, job);
    if (job.pinned) {
        request.nodeList = cluster.topology.namesOf(job.nodes);
    }
    // The preview gives a job whole nodes.
    if (!request.exclusiveTopology && request.otherWords.filter(u"--exclusive"_s).isEmpty()) {
        request.otherWords.push_back(u"--exclusive"_s);
    }
    return u"sbatch "_s + toJobFlags(request)
           + (request.otherWords.filter(u"--wrap"_s).isEmpty() ? u" job.sh"_s : QString());
}

QString whyItWaits(const Cluster& cluster, const Scenario& scenario, const Job& job)
{
    if (const QString fault = flagsFault(job.flags); !fault.isEmpty()) {
        return fault;
    }
    const std::optional<GangRequest> gang = gangOf(job);
    return gang ? cluster.gangs().place(*gang, podRoomOf(cluster, scenario)).reason
                : cluster.policy->place(slurmRequestOf(job), cluster.occupancyOf(scenario)).reason;
}

} // namespace rackwright
