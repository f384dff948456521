#include "core/planning/preview.h"

#include "core/base/quantity.h"
#include "core/fabric/wiring.h"
#include "core/planning/gangs.h"

namespace rackwright {
namespace {

/// Nodes of unknown use are never chosen, but Slurm may find them free.
void allowForUnknownUse(const Scheduler& slurm, const JobRequest& request, const Ledger& ledger, Preview& result)
{
    if (ledger.ofUnknownUse().count() == 0 || result.scheduled.state == PlacementState::Rejected) {
        return;
    }
    const NodeSet candidates = slurm.candidatesFor(request).without(ledger.occupancy().down);
    const int known = candidates.without(ledger.ofUnknownUse()).count();
    if (known == candidates.count()) {
        return;
    }
    if (known == 0) {
        result.scheduled = {
            PlacementState::Unknown,
            {},
            Tr::tr("No source says which of the nodes that it may use are free; add the output of sinfo --all.")};
        return;
    }
    result.caveats.push_back(
        Tr::tr(
            "No source says what runs on %1 that the job may use. They count as busy, so Slurm may decide differently.")
            .arg(quantity::nodes(candidates.count() - known)));
}

/// What the scheduler's choice does to the job, and the user may not expect.
QStringList warningsOn(const Cluster& cluster, const Preview& result)
{
    QStringList warnings;
    if (const auto shared = std::ranges::count_if(result.scheduled.holdings, &Holding::shares); shared > 0) {
        warnings.push_back(
            Tr::tr(
                "On %1, its pods get replicas or MIG instances in place of whole GPUs; keep them off such nodes with --selector.")
                .arg(quantity::nodes(static_cast<int>(shared))));
    }
    const Hierarchy& hierarchy = cluster.hierarchy;
    const auto isCabled = [&hierarchy](NodeId node) { return static_cast<bool>(hierarchy.leafOfNode[node]); };
    if (!hierarchy.isStated && result.chosen.size() > 1 && std::ranges::all_of(result.chosen, isCabled)
        && !routeAmong(hierarchy, result.chosen).top) {
        warnings.push_back(Tr::tr(
            "Its nodes lie in fabrics that no known cable joins, and the scheduler does not keep it within one."));
    }
    return warnings;
}

} // namespace

Preview preview(const Cluster& cluster, const Scenario& scenario, const JobOptions& options,
                const PlacementPolicy& policy, JobId queued)
{
    const Ledger ledger(cluster, scenario);
    Preview result{{.reason = options.fault()}};
    if (const GangRequest* gang = options.gang()) {
        const PodRoom room = ledger.podRoom();
        result.scheduled = cluster.gangs().place(*gang, room);
        const QString blockage = blockageOfQueue(cluster, scenario, *gang, room, queued);
        if (!blockage.isEmpty() && result.scheduled.state == PlacementState::Placed) {
            result.scheduled = {PlacementState::Pending, {}, blockage};
        }
        result.chosen = result.scheduled.nodes;
        result.caveats = gangCaveats(cluster, scenario, *gang);
        if (result.chosen.empty() && result.scheduled.state != PlacementState::Unknown && blockage.isEmpty()) {
            result.alternatives = findGangAlternatives(cluster, *gang, room);
        }
    } else if (const JobRequest* request = options.slurm()) {
        const Scheduler& slurm = *cluster.scheduler;
        const auto trial = std::make_shared<const queue::Trial>(cluster, scenario, ledger, *request, queued);
        result.trial = trial;
        result.scheduled = trial->placement();
        result.chosen = result.scheduled.nodes;
        result.caveats = slurm.caveatsOf(*request) + trial->caveats();
        allowForUnknownUse(slurm, *request, ledger, result);
        if (const SlurmQueue* queue = slurm.queueOf(request->partition);
            queue != nullptr && queue->rules.mostCpusPerNode > 0 && !ledger.unlistedShares().empty()) {
            result.caveats.push_back(Tr::tr(
                "CPUs that no listed job holds are assumed to count against MaxCPUsPerNode; add the output of scontrol show jobs."));
        }
        if (result.chosen.empty()) {
            result.alternatives = findAlternatives(cluster, *request, *trial);
        } else if (&policy != &slurmPlacement && result.scheduled.holdings.empty()) {
            const Occupancy occupancy = trial->occupancyFor(*request);
            result.chosen = policy.choose(slurm, *request, occupancy);
            result.gain = SlotPacker(slurm).gainOver(*request, occupancy, result.chosen, result.scheduled.nodes);
        }
    }
    result.caveats = warningsOn(cluster, result) + result.caveats;
    return result;
}

} // namespace rackwright
