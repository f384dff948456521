#include "core/queue/trial.h"

#include "core/base/quantity.h"
#include "core/queue/caveats.h"
#include "core/slurm/genericresources.h"

namespace rackwright::queue {
namespace {

std::vector<Delay> delaysBetween(const std::map<int, JobForecast>& before, const std::map<int, JobForecast>& after,
                                 Seconds least)
{
    std::vector<Delay> delays;
    for (const auto& [key, was] : std::ranges::subrange(before.lower_bound(0), before.end())) { // an array counts once
        const auto now = after.find(key);
        if (now == after.end()) {
            delays.push_back({was.job});
        } else if (const Seconds by = now->second.startsIn.value_or(0) - was.startsIn.value_or(0); by > least) {
            delays.push_back({was.job, by});
        }
    }
    std::ranges::stable_sort(delays, std::greater(), [](const Delay& delay) { return delay.by.value_or(never); });
    return delays;
}

/// Why these nodes, which the preview found, may not be the ones that Slurm picks; empty if nothing speaks against
/// them.
QString doubtOf(const Topology& topology, const JobRequest& request, const NodeList& nodes, const NodeSet& partlyUsed)
{
    // Nodes are numbered in the order of their names, as in Slurm.
    if (request.unmodelled.contains(u"--contiguous") && !nodes.empty()
        && nodes.back().index - nodes.front().index >= countOf(nodes)) {
        return Tr::tr(
            "The preview does not follow --contiguous, and the nodes that it would get without that are not in one run.");
    }
    // Not every listing of jobs tells what they hold.
    for (const QString& asked : request.otherGres) {
        const auto mayLackIt = [&](NodeId node) {
            const SlurmNode* stated = topology.nodes[node].slurm.get();
            return partlyUsed.contains(node) && stated != nullptr && consumesGres(stated->otherGres, asked);
        };
        if (std::ranges::any_of(nodes, mayLackIt)) {
            return Tr::
                tr("It would share a node, and the preview does not know how much of %1 the other jobs hold; add --exclusive to ask for idle nodes.")
                    .arg(excerpt(asked.section(u':', 0, 0)));
        }
    }
    return {};
}

} // namespace

QString describeDelays(const std::vector<Delay>& delays, const Scenario& scenario)
{
    constexpr int mostNamed = 2;
    QStringList parts;
    for (const Delay& delay : std::span(delays).first(std::min(mostNamed, countOf(delays)))) {
        const Job& job = scenario.jobs[delay.job];
        const QString name =
            job.user.isEmpty() ? excerpt(job.name) : u"%1 (%2)"_s.arg(excerpt(job.name), excerpt(job.user));
        parts.push_back(delay.by ? Tr::tr("%1 by %2").arg(name, quantity::duration(*delay.by))
                                 : Tr::tr("%1 by an unknown time").arg(name));
    }
    if (countOf(delays) > mostNamed) {
        parts.push_back(Tr::tr("%1 more").arg(quantity::number(countOf(delays) - mostNamed)));
    }
    return parts.join(u", ");
}

Trial::Trial(const Cluster& cluster, const Scenario& scenario, const Ledger& ledger, const JobRequest& request,
             JobId queued)
    : m_cluster(&cluster)
    , m_before(controllerFor(cluster, scenario, ledger, scenario.moment(cluster.topology).toSecsSinceEpoch()))
    , m_now(scenario.moment(cluster.topology).toSecsSinceEpoch())
    , m_request(request)
    , m_caveats(queueCaveats(m_before, cluster, scenario))
{
    submitWaiting(m_before, scenario, m_now, Submitted::Listed);
    Controller controller = m_before;
    const bool isListed = queued && std::ranges::count(controller.waiting(), queued.index, &Entry::key) > 0;
    const int key = isListed ? queued.index : newcomer;
    controller.watch(key);
    std::optional<Placement> refusal =
        isListed ? std::nullopt : submit(controller, key, {.options = JobOptions(request)}, m_now);
    refusal = refusal || isListed ? refusal : deferralOf(cluster, scenario, request, queued);
    if (refusal) {
        m_placement = *refusal;
        m_forecast.state = refusal->state;
        return;
    }
    const bool isLast = controller.waiting().back().key == newcomer;
    std::map<int, JobForecast> with = runBothSchedulers(controller, m_now);
    m_turn = controller.watchedTurn();
    if (auto own = with.extract(key)) {
        m_forecast = std::move(own.mapped());
        m_forecast.job = {};
    }
    const Seconds start = m_now + m_forecast.startsIn.value_or(0);
    if (const QString doubt = doubtOf(cluster.topology, request, m_forecast.nodes, m_before.tenants().busyAt(start));
        !doubt.isEmpty()) {
        m_placement = {PlacementState::Unknown, {}, doubt};
        m_forecast = {.state = PlacementState::Unknown};
        return;
    }
    const bool mayDelayOthers =
        !isLast || (!m_forecast.isBeyondPlan && std::ranges::any_of(with, [](const auto& other) {
            return other.second.isBeyondPlan;
        }));
    if (m_forecast.startsIn && mayDelayOthers && !isListed) {
        Controller without = m_before;
        m_delays = delaysBetween(runBothSchedulers(without, m_now), with, 2 * m_before.rules().resolution);
    }
    if (m_forecast.state == PlacementState::Placed) {
        m_placement = {PlacementState::Placed, m_forecast.nodes, {}, m_forecast.holdings};
    } else {
        explain(scenario);
    }
    if (!request.reservation.isEmpty() && !knowsReservations(cluster.topology, scenario)) {
        m_caveats.push_back(Tr::tr(
            "No source lists reservations, so --reservation is not followed; add the output of scontrol show reservations."));
    } else if (!request.reservation.isEmpty() && m_before.calendar().find(request.reservation) == nullptr) {
        m_placement = {PlacementState::Rejected,
                       {},
                       Tr::tr("The cluster has no reservation called %1.").arg(excerpt(request.reservation))};
        m_forecast = {.state = PlacementState::Rejected};
        m_delays.clear();
    }
}

void Trial::explain(const Scenario& scenario)
{
    const Scheduler& slurm = *m_cluster->scheduler;
    const std::vector<std::shared_ptr<const Admission>> admissions =
        m_before.admit(m_request, Controller::Standing::Accepted);
    const Admission& job = **std::ranges::find_if(admissions, [](const auto& each) { return !each->refusal; });
    const Opening opening = m_before.calendar().openingFor(job, limitOf(job), m_now, false);
    const Booking* own = m_request.reservation.isEmpty() ? nullptr : m_before.calendar().find(m_request.reservation);
    const NodeSet all = NodeSet::all(m_cluster->topology.nodes.size());
    const auto vacancyIn = [&](const NodeSet& nodes) {
        return m_before.tenants().vacancyAt(present, nodes.among(m_before.up()), true);
    };
    const bool isConfined =
        own != nullptr && !own->stated.flags.contains(u"FLEX") && !own->stated.flags.contains(u"ANY_NODES");
    const NodeSet& ever = isConfined ? own->nodes : all;
    const bool wouldFit = !slurm.select(job, vacancyIn(ever)).nodes.empty();
    m_placement = {PlacementState::Pending};
    if (own != nullptr && !opening.isPossible) {
        m_placement.reason = Tr::tr("The reservation %1 is not active.").arg(excerpt(own->stated.name));
    } else if (!wouldFit) {
        m_placement = slurm.explain(job, vacancyIn(ever), all.without(m_before.up()), ever);
        m_placement.state = own != nullptr && opening.obstacle != nullptr ? PlacementState::Pending : m_placement.state;
    } else if (opening.obstacle != nullptr && slurm.select(job, vacancyIn(opening.nodes)).nodes.empty()) {
        const QString name = excerpt(opening.obstacle->stated.name);
        m_placement.reason =
            opening.obstacle->start > m_now
                ? Tr::tr("There is room, but it would still run when the reservation %1 begins, in %2.")
                      .arg(name, quantity::duration(opening.obstacle->start - m_now))
                : Tr::tr("There would be room but for the reservation %1.").arg(name);
    } else {
        m_placement.reason = Tr::tr("There is room, but Slurm keeps it for jobs that wait before this one.");
    }
    if (m_placement.state != PlacementState::Pending) {
        m_forecast = {.state = m_placement.state};
        m_delays.clear();
    } else if (m_forecast.startsIn) {
        m_placement.reason += u' ' + describeWait(m_forecast, scenario);
    }
}

Placement Trial::startNow(const JobRequest& request, const NodeList& within) const
{
    std::shared_ptr<const Turn> turn = m_turn;
    // Another partition has another place in the queue.
    if (turn == nullptr || request.partition != m_request.partition) {
        Controller controller = m_before;
        controller.watch(newcomer);
        if (submit(controller, newcomer, {.options = JobOptions(request)}, m_now)) {
            return {};
        }
        controller.runMainScheduler(m_now);
        controller.runBackfill(m_now + controller.rules().interval, Controller::Reach::Starts);
        turn = controller.watchedTurn();
    }
    for (const std::shared_ptr<const Admission>& job :
         turn != nullptr ? m_before.admit(request) : std::vector<std::shared_ptr<const Admission>>()) {
        if (job->refusal) {
            continue;
        }
        NodeSet nodes = turn->nodesOpenTo(*job);
        nodes &= within.empty() ? nodes : NodeSet(m_cluster->topology.nodes.size(), within);
        if (Placement placement = m_cluster->scheduler->select(
                *job, turn->tenants().vacancyAt(present, nodes, !job->demand.appetite.isExclusive));
            !placement.nodes.empty()) {
            return placement;
        }
    }
    return {};
}

Occupancy Trial::occupancyFor(const JobRequest& request) const
{
    const NodeSet all = NodeSet::all(m_cluster->topology.nodes.size());
    const Admission job = m_cluster->scheduler->admit(request);
    if (m_turn == nullptr || job.refusal) {
        return {m_before.tenants().busyAt(present), all.without(m_before.up())};
    }
    NodeSet down = all.without(m_before.up());
    down |= job.reach.without(m_turn->nodesOpenTo(job));
    return {m_turn->tenants().busyAt(present), std::move(down)};
}

} // namespace rackwright::queue
