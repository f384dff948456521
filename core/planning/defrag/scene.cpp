#include "core/planning/defrag/scene.h"
#include "core/cluster/ledger.h"

#include <map>
#include <numeric>

namespace rackwright {
namespace {

/// What divides its share of every block; 0 for a job in one block, or one that shows no segments.
int segmentShownBy(const NodeList& nodes, const Table<NodeId, int>& blockOfNode, int base)
{
    std::map<int, int> shares;
    for (const NodeId node : nodes) {
        ++shares[blockOfNode[node]];
    }
    int common = 0;
    for (const auto& [block, share] : shares) {
        common = std::gcd(common, share);
    }
    return shares.size() > 1 && (common > 1 || countOf(nodes) <= base) ? common : 0;
}

} // namespace

DefragScene::DefragScene(const Cluster& site, const Scenario& scenario, const JobRequest& wanted)
    : cluster(site)
    , request(site.scheduler->asAdmitted(wanted))
    , units(site.scheduler->unitsOf(wanted.partition))
    , unitOfNode(site.topology.nodes.size(), -1)
    , smallestPassedOver(site.topology.nodes.size())
{
    for (int unit = 0; unit < countOf(units); ++unit) {
        for (const NodeId node : units[unit]) {
            unitOfNode[node] = unit;
        }
    }
    Table<NodeId, int> holders(unitOfNode.size());
    for (const Job& job : scenario.jobs) {
        for (const NodeId node : job.nodes) {
            ++holders[node];
        }
    }
    const SlurmTopology& slurm = cluster.scheduler->topologyOf(request.partition);
    const int base = slurm.plugin == Plugin::Block ? slurm.effectiveBlockSizes().front() : 0;
    Scenario rest = scenario;
    for (const JobId id : scenario.jobs.ids()) {
        const Job& job = scenario.jobs[id];
        const JobRequest* asked = job.options.slurm();
        if (!job.isPlaced() || !job.isMovable || asked == nullptr || asked->otherWords.contains(u"--no-requeue")) {
            continue;
        }
        JobRequest own = *asked;
        own.nodes = countOf(job.nodes);
        own = cluster.scheduler->asAdmitted(own);
        if (own.exclusiveTopology
            || std::ranges::any_of(job.nodes, [&holders](NodeId node) { return holders[node] > 1; })) {
            smallestPassedOver = std::min(smallestPassedOver, own.nodes);
            continue;
        }
        if (own.segment == 0 && base > 0 && &cluster.scheduler->topologyOf(own.partition) == &slurm) {
            own.segment = segmentShownBy(job.nodes, unitOfNode, base);
        }
        movers.push_back({id, job.nodes, std::move(own)});
        rest.jobs[id].nodes.clear();
    }
    fixed = occupancyOf(cluster, rest);
}

Occupancy DefragScene::occupancyWithout(const std::vector<int>& lifted) const
{
    std::vector<char> isLifted(movers.size());
    for (const int index : lifted) {
        isLifted[index] = 1;
    }
    Occupancy occupancy = fixed;
    for (int index = 0; index < countOf(movers); ++index) {
        if (isLifted[index] == 0) {
            occupancy.busy.insert(movers[index].nodes);
        }
    }
    return occupancy;
}

DefragPlan DefragScene::planOf(const std::vector<std::pair<int, NodeList>>& destinations) const
{
    std::vector<int> lifted;
    std::ranges::transform(destinations, std::back_inserter(lifted), &std::pair<int, NodeList>::first);
    Occupancy occupancy = occupancyWithout(lifted);
    DefragPlan plan{DefragOutcome::Found};
    for (const auto& [index, nodes] : destinations) {
        occupancy.busy.insert(nodes);
        if (nodes != movers[index].nodes) {
            plan.moves.push_back({movers[index].id, nodes});
            plan.movedNodes += countOf(nodes);
        }
    }
    std::ranges::sort(plan.moves, {}, &Move::job);
    plan.nodes = cluster.scheduler->choose(request, occupancy);
    return plan.nodes.empty() ? DefragPlan() : plan;
}

} // namespace rackwright
