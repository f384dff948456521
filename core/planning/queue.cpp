#include "core/planning/queue.h"

#include "core/cluster/ledger.h"
#include "core/planning/planning.h"

namespace rackwright {
namespace {

Prospect prospectAlone(const Cluster& cluster, const Ledger& ledger, const JobOptions& options)
{
    PlacementState state = PlacementState::Unknown;
    if (options.gang() != nullptr) {
        state = cluster.gangs().place(*options.gang(), ledger.podRoom()).state;
    } else if (options.slurm() != nullptr) {
        state = cluster.scheduler->place(*options.slurm(), ledger.occupancy()).state;
    }
    constexpr std::array byState{Prospect::Behind, Prospect::Blocked, Prospect::Rejected, Prospect::Unknown};
    return byState.at(static_cast<std::size_t>(state));
}

} // namespace

std::vector<Waiting> judgeQueue(const Cluster& cluster, const Scenario& scenario, const std::stop_token& stop)
{
    Scenario inOrder = scenario;
    placeQueue(cluster, inOrder);
    const Ledger ledger(cluster, scenario);
    QHash<QString, Prospect> alone; // by its options, which many jobs of a queue share
    std::vector<Waiting> queue;
    for (const JobId id : scenario.jobs.ids()) {
        const Job& job = scenario.jobs[id];
        if (stop.stop_requested()) {
            return {};
        }
        if (job.isPlaced()) {
            continue;
        }
        if (inOrder.jobs[id].isPlaced()) {
            queue.push_back({id, Prospect::Fits});
            continue;
        }
        if (!alone.contains(job.options.text())) {
            alone.insert(job.options.text(), prospectAlone(cluster, ledger, job.options));
        }
        queue.push_back({id, alone.value(job.options.text())});
    }
    return queue;
}

} // namespace rackwright
