#include "core/base/tr.h"
#include "core/merge/mergestep.h"

#include <algorithm>

namespace rackwright {
namespace {

class ScenarioMerger : MergeStep {
public:
    using MergeStep::MergeStep;

    void addState()
    {
        Scenario& scenario = m_merge.merged.scenario;
        const Scenario& stated = m_merge.other.scenario;
        QHash<QString, JobId> knownJobs;
        for (const JobId id : scenario.jobs.ids()) {
            knownJobs.insert(scenario.jobs[id].id, id);
        }
        knownJobs.remove(QString());
        for (Job job : stated.jobs) {
            job.source = job.source ? shifted(job.source) : SourceId();
            if (const JobId known = knownJobs.value(job.id); !known) {
                scenario.jobs.add(std::move(job));
            } else if (!scenario.jobs[known].source && job.source && job.isPlaced()) {
                scenario.jobs[known] = std::move(job); // where it really runs replaces the plan for it
            }
        }
        for (NodeReport nodeReport : stated.reports) {
            nodeReport.source = nodeReport.source ? shifted(nodeReport.source) : SourceId();
            scenario.reports.push_back(std::move(nodeReport));
        }
        for (const PodLoad& load : stated.slurmLoads) {
            scenario.slurmLoads.push_back({shifted(load.source), load.holdings});
        }
        scenario.unlistedShares.insert(scenario.unlistedShares.end(), stated.unlistedShares.begin(),
                                       stated.unlistedShares.end());
        for (Reservation reservation : stated.reservations) {
            reservation.source = reservation.source ? shifted(reservation.source) : SourceId();
            std::erase_if(scenario.reservations,
                          [&](const Reservation& known) { return known.name == reservation.name; });
            scenario.reservations.push_back(std::move(reservation));
        }
        for (const SourceId listing : stated.stateListings) {
            scenario.stateListings.push_back(shifted(listing));
        }
        scenario.outages.insert(scenario.outages.end(), stated.outages.begin(), stated.outages.end());
        scenario.down.insert(scenario.down.end(), stated.down.begin(), stated.down.end());
        scenario.busy.insert(scenario.busy.end(), stated.busy.begin(), stated.busy.end());
    }

    /// Reported jobs are facts, and may share nodes. A planned job gives way to whatever holds its nodes or, if it is a
    /// gang, its GPUs.
    void requeueDisplaced()
    {
        NodeSet whole(m_into.nodes.size(), m_merge.other.scenario.busy);
        Table<NodeId, qint64> gpus(m_into.nodes.size());
        Table<NodeId, qint64> shares(m_into.nodes.size());
        const auto hold = [&](const Job& job) {
            whole.insert(job.holdings.empty() ? job.nodes : NodeList());
            for (const Holding& holding : job.holdings) {
                gpus[holding.node] += holding.resources.gpus;
                shares[holding.node] += holding.shares;
            }
        };
        const auto lacksRoom = [&](const Holding& holding) {
            if (const KubeNode* kube = m_into.nodes[holding.node].kube.get(); kube != nullptr && holding.shares > 0) {
                return shares[holding.node] + holding.shares > kube->shares;
            }
            const std::optional<int> installed = m_into.gpusOf(holding.node);
            return installed && gpus[holding.node] + holding.resources.gpus > *installed;
        };
        const auto isDisplaced = [&](const Job& job) {
            return whole.countAmong(job.nodes) > 0 || std::ranges::any_of(job.holdings, lacksRoom)
                   || (job.holdings.empty()
                       && std::ranges::any_of(job.nodes, [&gpus](NodeId node) { return gpus[node] > 0; }));
        };
        for (const Job& job : m_merge.merged.scenario.jobs) {
            if (job.source) {
                hold(job);
            }
        }
        for (Job& job : m_merge.merged.scenario.jobs) {
            if (!job.source && isDisplaced(job)) {
                report(Severity::Warning, u"job-conflict"_s,
                       Tr::say("the nodes of job %1 are already busy, so the job is shown as waiting")
                           .arg(excerpt(job.name)));
                job.requeue();
            } else if (!job.source) {
                hold(job);
            }
        }
    }
};

} // namespace

void mergeScenario(Merge& merge)
{
    ScenarioMerger merger(merge);
    merger.addState();
    merger.requeueDisplaced();
}

} // namespace rackwright
