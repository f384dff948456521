#include "core/planning/preview.h"

#include "core/planning/gangs.h"

namespace rackwright {

Preview preview(const Cluster& cluster, const Scenario& scenario, const JobOptions& options,
                const PlacementPolicy& policy)
{
    const Ledger ledger(cluster, scenario);
    Preview result{{.reason = options.fault()}};
    if (const GangRequest* gang = options.gang()) {
        const PodRoom room = ledger.podRoom();
        result.scheduled = cluster.gangs().place(*gang, room);
        result.chosen = result.scheduled.nodes;
        result.caveats = gangCaveats(cluster, scenario, *gang);
        if (result.chosen.empty() && result.scheduled.state != PlacementState::Unknown) {
            result.alternatives = findGangAlternatives(cluster, *gang, room);
        }
    } else if (const JobRequest* request = options.slurm()) {
        const Scheduler& slurm = *cluster.scheduler;
        result.scheduled = slurm.place(*request, ledger.occupancy());
        result.chosen = result.scheduled.nodes;
        result.caveats = slurm.caveatsOf(*request);
        if (result.chosen.empty()) {
            result.alternatives = findAlternatives(cluster, *request, ledger.occupancy());
        } else if (&policy != &slurmPlacement) {
            result.chosen = policy.choose(slurm, *request, ledger.occupancy());
            result.gain =
                SlotPacker(slurm).gainOver(*request, ledger.occupancy(), result.chosen, result.scheduled.nodes);
        }
    }
    return result;
}

} // namespace rackwright
