#include "core/simulation/sitesimulation.h"

#include "core/base/quantity.h"
#include "core/base/tr.h"
#include "core/queue/caveats.h"
#include "core/queue/livestate.h"
#include "core/simulation/pace.h"
#include "core/simulation/simulator.h"
#include "core/simulation/siteloop.h"
#include "core/simulation/taskrequests.h"

#include <map>

namespace rackwright::sim {
namespace {

QString siteFault(const NodePool& pool, const RunSettings& settings)
{
    if (pool.members.empty()) {
        return Tr::tr("no partition has any nodes");
    }
    if (settings.spares >= 0 || settings.defragments) {
        return Tr::tr(
            "the policy \"site\" does only what Slurm does, so it keeps no spare nodes and moves no jobs; turn these off, or choose another policy");
    }
    return settings.backfillDepth != RunSettings().backfillDepth ? siteDepthFault() : paceFault(pool, settings);
}

Task taskOf(const Job& job, int nodes, Seconds length)
{
    const JobRequest* request = job.options.slurm();
    const Seconds limit = length >= queue::year ? longestTime : length;
    return {.id = job.id.isEmpty() ? job.name : job.id,
            .duration = limit,
            .limit = limit,
            .nodes = std::max(1, nodes),
            .segment = request != nullptr ? request->segment : 0,
            .request = request != nullptr ? std::make_shared<const JobRequest>(*request) : nullptr,
            .priority = job.source ? job.priority : 0};
}

/// Makes the scenario's running jobs the run's first tasks, and returns a controller that knows them by those indices.
queue::Controller takeRunningJobs(const Cluster& cluster, const Scenario& scenario, Seconds now, Run& run)
{
    const queue::Controller live = queue::controllerFor(cluster, scenario, Ledger(cluster, scenario), now);
    queue::Controller controller(cluster, live.up(),
                                 withRepeats(scenario.reservations, QDateTime::fromSecsSinceEpoch(now)));
    NodeSet closed(cluster.topology.nodes.size());
    int otherKey = queue::nobody;
    for (const std::shared_ptr<const queue::Tenant>& known : live.tenants().endingAfter(queue::present)) {
        queue::Tenant tenant = *known;
        if (tenant.key < 0) {
            closed.insert(tenant.end == queue::never ? std::span(tenant.nodes) : std::span<NodeId>());
            tenant.key = --otherKey;
        } else {
            const Job& job = scenario.jobs[JobId(tenant.key)];
            tenant.key = run.runningAtStart++;
            run.workload.tasks.push_back(taskOf(job, countOf(job.nodes), tenant.end - now));
            run.stints.push_back({tenant.key, 0, run.workload.tasks.back().duration, job.nodes, job.holdings,
                                  nodeShareOf(cluster.topology, job.holdings)});
        }
        controller.tenants().add(std::move(tenant));
    }
    closed &= live.up();
    if (closed.first()) {
        run.findings.push_back(
            {Severity::Warning, u"unlisted-work"_s,
             Tr::say(
                 "no listed job explains what is held on %1, so that stays held throughout and does not count as occupancy")
                 .arg(counted::nodes(closed.count()))});
    }
    return controller;
}

void takeWaitingJobs(const Cluster& cluster, const Scenario& scenario, Run& run)
{
    std::vector<const Job*> waiting;
    QStringList held;
    for (const Job& job : scenario.jobs) {
        if (!job.isPlaced() && (job.options.slurm() == nullptr || queue::isHeld(job))) {
            held.push_back(job.id.isEmpty() ? job.name : job.id);
        } else if (!job.isPlaced()) {
            waiting.push_back(&job);
        }
    }
    std::ranges::stable_sort(waiting, {}, [](const Job* job) {
        return std::pair(!job->source, job->source && job->submitted.isValid() ? job->submitted.toSecsSinceEpoch() : 0);
    });
    for (const Job* job : waiting) {
        const JobRequest& request = *job->options.slurm();
        constexpr int mostLaterTasks = 999; // every pass goes through the whole queue
        run.workload.tasks.insert(
            run.workload.tasks.end(), 1 + std::min(job->laterTasks, mostLaterTasks),
            taskOf(*job, cluster.scheduler->nodeCountOf(request), queue::limitOf(cluster.scheduler->admit(request))));
    }
    if (!held.isEmpty()) {
        run.findings.push_back({Severity::Warning, u"held-jobs"_s,
                                Tr::say("jobs that Slurm holds back, or that are not Slurm's, were left out: %1")
                                    .arg(excerpt(held.mid(0, 30).join(u", "), 100)),
                                held});
    }
}

/// Tells why jobs could never start, and gathers what the queue does not follow of the others.
class Gatekeeper {
public:
    Gatekeeper(const Scheduler& slurm, const queue::Controller& controller)
        : m_slurm(slurm)
        , m_controller(controller)
    {
    }

    /// Empty if there is none.
    const std::optional<QString>& objectionTo(const Task& task)
    {
        const auto [known, isNew] =
            m_known.try_emplace({task.request.get(), task.nodes, task.segment, (task.limit + 59) / 60});
        if (isNew) {
            known->second = judge(task);
        }
        return known->second;
    }

    [[nodiscard]] const QStringList& caveats() const { return m_caveats; }

private:
    std::optional<QString> judge(const Task& task)
    {
        const JobRequest request = requestOf(task, m_slurm);
        QString objection;
        for (const std::shared_ptr<const Admission>& job :
             m_controller.admit(request, queue::Controller::Standing::Accepted)) {
            if (job->refusal) {
                objection = job->refusal->reason;
            } else if (!m_slurm.fitsIdle(*job, m_controller.up())) {
                objection = Tr::tr("Its partition has no room for it even when idle.");
            } else {
                m_caveats += m_slurm.caveatsOf(request);
                if (job->queue->mostCpus == 0 && task.request != nullptr && !task.request->isExclusive) {
                    m_caveats.push_back(
                        Tr::tr("No source gives the nodes' CPUs, so jobs take whole nodes; add slurm.conf."));
                }
                m_caveats.removeDuplicates();
                return std::nullopt;
            }
        }
        return objection;
    }

    const Scheduler& m_slurm;
    const queue::Controller& m_controller;
    std::map<std::tuple<const JobRequest*, int, int, Seconds>, std::optional<QString>> m_known;
    QStringList m_caveats;
};

void leaveOutRefused(Run& run, Gatekeeper& gatekeeper)
{
    std::vector<Task>& tasks = run.workload.tasks;
    std::vector<Task> kept;
    QStringList names;
    QString example;
    for (int index = 0; index < countOf(tasks); ++index) {
        const std::optional<QString> objection =
            index < run.runningAtStart ? std::nullopt : gatekeeper.objectionTo(tasks[index]);
        if (objection) {
            example = names.isEmpty() ? *objection : example;
            names.push_back(tasks[index].id);
        } else {
            kept.push_back(std::move(tasks[index]));
        }
    }
    tasks = std::move(kept);
    run.totals.unfit = names.size();
    if (!names.isEmpty()) {
        run.findings.push_back(
            {Severity::Warning, u"never-fits"_s,
             Tr::say("%1 could never start, and were left out of the simulation: %2. The cause for the first: %3")
                 .arg(counted::jobs(countOf(names)), excerpt(names.mid(0, 30).join(u", "), 100), example),
             names});
    }
}

QStringList assumptionsOf(const Run& run, const Scenario& scenario)
{
    const std::vector<Task>& tasks = run.workload.tasks;
    if (!run.settings.startsFromNow) {
        return scenario.reservations.empty()
                   ? QStringList()
                   : QStringList{Tr::tr(
                         "The run has no date, so it leaves out the reservations; start it from now to keep them.")};
    }
    QStringList sentences{Tr::tr("The jobs that run or wait now are assumed to use their whole limits.")};
    if (std::ranges::any_of(tasks, [](const Task& task) { return task.duration >= longestTime; })) {
        sentences.push_back(Tr::tr("Jobs without a known limit never end."));
    }
    if (std::ranges::any_of(tasks, [](const Task& task) { return task.realStart >= 0; })) {
        sentences.push_back(Tr::tr(
            "The log's jobs met another cluster than the present one, so the run is not held against their real starts."));
    }
    return sentences;
}

} // namespace

QString siteDepthFault()
{
    return Tr::tr(
        "the policy \"site\" takes the backfill depth from bf_max_job_test in slurm.conf; change it there, or choose another policy");
}

Result<Run> simulateSite(const ClusterPtr& cluster, const Scenario& scenario, Workload workload,
                         const RunSettings& settings, const std::stop_token& stop)
{
    const NodePool pool(cluster, {}, {}, NodePool::Scope::AllPartitions);
    if (const QString fault = siteFault(pool, settings); !fault.isEmpty()) {
        return refusedRun(fault);
    }
    Run run = emptyRun(pool, {workload.name, {}, std::move(workload.failures)}, settings);
    const Scenario nothing;
    const Scenario& live = settings.startsFromNow ? scenario : nothing;
    const Seconds origin = settings.startsFromNow ? scenario.moment(cluster->topology).toSecsSinceEpoch() : 0;
    queue::Controller controller =
        settings.startsFromNow
            ? takeRunningJobs(*cluster, scenario, origin, run)
            : queue::Controller(*cluster, NodeSet::all(pool.nodeCount()).without(occupancyOf(*cluster, scenario).down),
                                {});
    takeWaitingJobs(*cluster, live, run);
    for (Task& task : workload.tasks) {
        task.segment = settings.segments.segmentOf(task);
        run.workload.tasks.push_back(std::move(task));
    }
    Gatekeeper gatekeeper(*cluster->scheduler, controller);
    leaveOutRefused(run, gatekeeper);
    for (const QString& sentence :
         queue::queueCaveats(controller, *cluster, live) + assumptionsOf(run, scenario) + gatekeeper.caveats()) {
        run.findings.push_back({Severity::Note, u"site-queue"_s, sentence});
    }
    const NodeList lost = NodeSet(pool.nodeCount(), pool.members).without(controller.up()).toList();
    run.settings.backfillDepth = controller.rules().depth;
    playOnController(std::move(controller), origin,
                     withRepeats(live.reservations, QDateTime::fromSecsSinceEpoch(origin)), pool, run, stop);
    for (const NodeId node : lost) { // only now, since a drained node's job runs on
        run.workload.failures.push_back({node, 0, 2 * longestTime});
    }
    return concludeRun(std::move(run), settings, stop);
}

} // namespace rackwright::sim
