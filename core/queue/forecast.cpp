#include "core/queue/forecast.h"

#include "core/base/quantity.h"
#include "core/queue/caveats.h"

namespace rackwright::queue {
namespace {

JobForecast forecastOf(Decision decision, Seconds now, const std::map<int, JobForecast>& earlier)
{
    JobForecast forecast{JobId(decision.entry.array != nobody ? decision.entry.array : decision.entry.key),
                         decision.hasStarted ? PlacementState::Placed : PlacementState::Pending,
                         Wait::Nothing,
                         decision.hasStarted ? 0 : decision.start - now,
                         decision.entry.limit(),
                         std::move(decision.placement.nodes),
                         std::move(decision.placement.holdings),
                         decision.isBeyondPlan,
                         JobId(std::max(nobody, decision.follows)),
                         decision.reservation,
                         decision.crossedReservation};
    const QString& own = decision.entry.job->demand.request.reservation;
    if (decision.hasStarted) {
        return forecast;
    }
    if (!decision.reservation.isEmpty() || (decision.follows == nobody && !own.isEmpty())) {
        forecast.wait = Wait::Reservation;
        forecast.detail = decision.reservation.isEmpty() ? own : decision.reservation;
    } else {
        forecast.wait =
            decision.follows == nobody || earlier.contains(decision.follows) ? Wait::Priority : Wait::Resources;
    }
    return forecast;
}

JobForecast withoutStart(const Cluster& cluster, const Controller& controller, JobId id, const Job& job)
{
    const Admission admission = cluster.scheduler->admit(*job.options.slurm());
    const NodeSet all = NodeSet::all(cluster.topology.nodes.size());
    const Placement verdict = cluster.scheduler->explain(
        admission, controller.tenants().vacancyAt(present, controller.up(), true), all.without(controller.up()), all);
    // Slurm has accepted a job that it lists, whatever we make of its options.
    const bool isDoubted = job.source && verdict.state == PlacementState::Rejected;
    return {.job = id, .state = isDoubted ? PlacementState::Unknown : verdict.state, .detail = verdict.reason};
}

} // namespace

const JobForecast* Forecast::find(JobId job) const
{
    const auto found = std::ranges::find(jobs, job, &JobForecast::job);
    return found == jobs.end() ? nullptr : &*found;
}

std::map<int, JobForecast> runBothSchedulers(Controller& controller, Seconds now, const std::stop_token& stop)
{
    std::vector<Decision> decisions = controller.runMainScheduler(now);
    // The next pass of backfill comes within its interval, and the latest moment is the safe one to promise.
    if (!controller.waiting().empty()) {
        std::ranges::move(
            controller.runBackfill(now + controller.rules().interval, Controller::Reach::WholeQueue, stop),
            std::back_inserter(decisions));
    }
    std::map<int, JobForecast> forecasts;
    for (Decision& decision : decisions) {
        const int key = decision.entry.key;
        JobForecast forecast = forecastOf(std::move(decision), now, forecasts);
        if (const auto known = forecasts.find(key);
            known == forecasts.end() || forecast.startsIn < known->second.startsIn) {
            forecasts[key] = std::move(forecast);
        }
    }
    return forecasts;
}

Forecast forecastQueue(const Cluster& cluster, const Scenario& scenario, const std::stop_token& stop)
{
    Forecast forecast{scenario.moment(cluster.topology)};
    const Seconds now = forecast.now.toSecsSinceEpoch();
    Controller controller = controllerFor(cluster, scenario, Ledger(cluster, scenario), now);
    submitWaiting(controller, scenario, now, Submitted::All);
    std::map<int, JobForecast> planned = runBothSchedulers(controller, now, stop);
    QHash<QString, JobForecast> verdicts; // by its options, which many jobs of a queue share
    for (const JobId id : scenario.jobs.ids()) {
        const Job& job = scenario.jobs[id];
        if (job.isPlaced() || job.options.slurm() == nullptr) {
            continue;
        }
        if (stop.stop_requested()) {
            return {};
        }
        if (const auto found = planned.find(id.index); found != planned.end()) {
            forecast.jobs.push_back(std::move(found->second));
        } else if (isHeld(job)) {
            forecast.jobs.push_back({.job = id, .wait = Wait::Hold, .detail = job.reason});
        } else if (const std::optional<Placement> deferral =
                       job.source ? std::nullopt : deferralOf(cluster, scenario, *job.options.slurm(), id)) {
            forecast.jobs.push_back({.job = id, .state = deferral->state, .detail = deferral->reason});
        } else {
            const QString key = (job.source ? u'+' : u'-') + job.options.text();
            if (!verdicts.contains(key)) {
                verdicts.insert(key, withoutStart(cluster, controller, id, job));
            }
            forecast.jobs.push_back(verdicts.value(key));
            forecast.jobs.back().job = id;
        }
    }
    std::ranges::stable_sort(forecast.jobs, {}, [](const JobForecast& each) { return each.startsIn.value_or(never); });
    std::ranges::move(std::ranges::subrange(planned.begin(), planned.lower_bound(0)) | std::views::values,
                      std::back_inserter(forecast.laterTasks));
    forecast.caveats = queueCaveats(controller, cluster, scenario) + wholeQueueCaveats(cluster, scenario);
    const auto hasNoEnd = [](const std::shared_ptr<const Tenant>& tenant) { return tenant->end == never; };
    if (!controller.waiting().empty() && std::ranges::any_of(controller.tenants().endingAfter(present), hasNoEnd)) {
        forecast.caveats.push_back(Tr::tr("Some of the running work has no known end, so jobs may start earlier."));
    }
    return forecast;
}

JobForecast forecastInTurn(const Cluster& cluster, Scenario scenario, JobId job, const JobRequest& request,
                           const std::stop_token& stop)
{
    scenario.jobs[job].options = JobOptions(request);
    const Forecast forecast = forecastQueue(cluster, scenario, stop);
    return forecast.find(job) != nullptr ? *forecast.find(job) : JobForecast();
}

QString describeWait(const JobForecast& forecast, const Scenario& scenario)
{
    if (!forecast.crossedReservation.isEmpty()) {
        return Tr::tr("That is Slurm's plan, but it runs into the reservation %1, so the job may well start later.")
            .arg(excerpt(forecast.crossedReservation));
    }
    const bool namesJob = forecast.follows && forecast.follows.index < scenario.jobs.size();
    const Job other = namesJob ? scenario.jobs[forecast.follows] : Job();
    const QString name = other.id.isEmpty() || other.id == other.name
                             ? excerpt(other.name)
                             : u"%1 (%2)"_s.arg(excerpt(other.name), excerpt(other.id));
    switch (forecast.wait) {
    case Wait::Nothing:
        return {};
    case Wait::Resources:
        return namesJob ? Tr::tr("It waits for %1 to end.").arg(name) : Tr::tr("It waits for running jobs to end.");
    case Wait::Priority:
        return namesJob ? Tr::tr("It waits for %1, which goes first.").arg(name)
                        : Tr::tr("It waits for jobs that go first.");
    case Wait::Reservation:
        return Tr::tr("It waits for the reservation %1.").arg(excerpt(forecast.detail));
    case Wait::Hold:
        return Tr::tr("Slurm holds it back: %1.").arg(excerpt(forecast.detail, 80));
    default:
        return forecast.detail.isEmpty() ? Tr::tr("It waits behind work that has no known end.") : forecast.detail;
    }
}

QString describeStart(const JobForecast& forecast)
{
    if (!forecast.startsIn) {
        return forecast.state == PlacementState::Rejected ? Tr::tr("would be rejected") : Tr::tr("no start known");
    }
    if (forecast.state == PlacementState::Placed) {
        return Tr::tr("now");
    }
    return (forecast.isBeyondPlan ? Tr::tr("in about %1") : Tr::tr("in %1"))
        .arg(quantity::duration(*forecast.startsIn));
}

Future futureOf(const Cluster& cluster, Scenario scenario, const Forecast& forecast, const QDateTime& time)
{
    const Seconds now = forecast.now.toSecsSinceEpoch();
    const Seconds then = time.toSecsSinceEpoch();
    const Controller controller = controllerFor(cluster, scenario, Ledger(cluster, scenario), now);
    const auto hasStarted = [&](const JobForecast& planned) {
        return planned.startsIn && now + *planned.startsIn <= then;
    };
    const auto start = [&forecast](Job& job, const JobForecast& planned) {
        job.nodes = planned.nodes;
        job.holdings = planned.holdings;
        job.started = forecast.now.addSecs(planned.startsIn.value_or(0));
        job.ends = job.started.addSecs(planned.limit);
    };
    for (const JobForecast& planned : forecast.jobs | std::views::filter(hasStarted)) {
        start(scenario.jobs[planned.job], planned);
    }
    for (const JobForecast& planned : forecast.laterTasks | std::views::filter(hasStarted)) {
        start(scenario.jobs[scenario.jobs.add(Job(scenario.jobs[planned.job]))], planned);
    }
    std::vector<JobId> presentIds;
    std::ignore = scenario.jobs.eraseWhere([&](JobId id, const Job& job) {
        const bool hasEnded = job.isPlaced() && endOf(cluster, job, now) <= then;
        presentIds.insert(presentIds.end(), hasEnded ? 0 : 1, id);
        return hasEnded;
    });
    // Of the nodes' states, only what no job and no reservation explains still holds.
    NodeSet closed(cluster.topology.nodes.size());
    for (const std::shared_ptr<const Tenant>& tenant : controller.tenants().endingAfter(then)) {
        closed.insert(tenant->key < 0 && tenant->holdings.empty() ? tenant->nodes : NodeList());
    }
    scenario.busy = closed.among(NodeSet(cluster.topology.nodes.size(), scenario.busy)).toList();
    std::erase_if(scenario.down, [&controller](NodeId node) { return controller.up().contains(node); });
    for (NodeReport& report : scenario.reports) {
        if (report.source) {
            const auto isOver = [&](NodeId node) { return controller.up().contains(node) && !closed.contains(node); };
            NodeList over;
            std::ranges::copy_if(report.nodes, std::back_inserter(over), isOver);
            report.state = over.size() == report.nodes.size() ? u"idle"_s : report.state;
            report.isBusy = report.isBusy && over.size() < report.nodes.size();
            report.isDown = report.isDown && over.size() < report.nodes.size();
        }
    }
    scenario.now = time;
    return {std::move(scenario), std::move(presentIds)};
}

} // namespace rackwright::queue
