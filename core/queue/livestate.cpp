#include "core/queue/livestate.h"

#include "core/slurm/constraint.h"

#include <QRegularExpression>

#include <ranges>

namespace rackwright::queue {
namespace {

/// What the states of the nodes say beyond the jobs, loads and reservations that the sources list.
struct Remainder {
    NodeSet up;
    NodeSet closed;     // for no known time
    NodeSet completing; // for a moment
};

Remainder remainderOf(const Cluster& cluster, const Scenario& scenario, const Ledger& ledger, const NodeSet& held)
{
    static const QRegularExpression reservedOnly(
        uR"(^(?:(?:idle|mix(?:ed)?|alloc(?:ated)?|planned|plnd|reserved|resv|maint(?:enance)?|cloud|dynamic_norm)[$-]?(?:\+|$))+$)"_s);
    const int nodeCount = cluster.topology.nodes.size();
    NodeSet explained(nodeCount); // by a reservation that is listed
    NodeSet unexplained = ledger.ofUnknownUse();
    NodeSet broken(nodeCount, ledger.damage().failed);
    broken.insert(ledger.damage().drained);
    Remainder rest{NodeSet::all(nodeCount), NodeSet(nodeCount), NodeSet(nodeCount)};
    NodeSet reported(nodeCount);
    for (const NodeReport& report : scenario.reports) {
        const NodeSet nodes(nodeCount, report.nodes);
        const bool isReserved = report.state.contains(u"reserved") || report.state.startsWith(u"resv");
        const bool mayBeExplained = report.source && report.state.contains(reservedOnly);
        const NodeSet byListing = mayBeExplained ? nodes.among(ledger.reserved()) : NodeSet(nodeCount);
        explained |= report.isDown ? byListing : NodeSet(nodeCount);
        broken |= report.isDown ? nodes.without(byListing) : NodeSet(nodeCount);
        reported |= report.isBusy && !report.hasWork() ? byListing : NodeSet(nodeCount);
        rest.closed |= isReserved ? nodes.without(byListing).among(ledger.occupancy().busy) : NodeSet(nodeCount);
        rest.completing |= report.state.contains(u"comp") ? nodes.among(ledger.occupancy().busy) : NodeSet(nodeCount);
    }
    rest.up -= ledger.occupancy().down.without(explained.without(broken));
    unexplained |= NodeSet(nodeCount, scenario.busy).without(reported);
    const NodeSet onlyReserved = ledger.reserved().without(unexplained);
    rest.closed |= ledger.occupancy().busy.without(held).without(onlyReserved);
    return rest;
}

/// Without a name it takes its script's, so any job may be its namesake.
bool mayHaveNamesake(const Scenario& scenario, const JobRequest& request, JobId own)
{
    return std::ranges::any_of(std::views::iota(0, scenario.jobs.size()), [&](int index) {
        const Job& other = scenario.jobs[JobId(index)];
        const bool goesFirst = other.source || other.isPlaced() || !own || index < own.index;
        return index != own.index && goesFirst && (request.name.isEmpty() || other.name == request.name);
    });
}

/// The option that decides the answer and is not followed; empty if there is none.
QString decidingOptionOf(const Cluster& cluster, const Scenario& scenario, const JobRequest& request, JobId own)
{
    if (request.isSingleton && mayHaveNamesake(scenario, request, own)) {
        return u"--dependency"_s;
    }
    if (request.listsGpuTypes()) {
        return u"--gres"_s;
    }
    if (!request.constraint.isEmpty() && !Constraint::parse(request.constraint)) {
        const SlurmQueue* queue = cluster.scheduler->queueOf(request.partition);
        if (queue != nullptr && queue->describesNodes()) {
            return u"--constraint"_s;
        }
    }
    return request.decidedBy;
}

} // namespace

Seconds endOf(const Cluster& cluster, const Job& job, Seconds now)
{
    const JobRequest* request = job.options.slurm();
    if (job.deadline().isValid()) {
        const Seconds end = job.deadline().toSecsSinceEpoch();
        return end - now > year / 2 ? never : end;
    }
    if (request == nullptr || (job.source && request->minutes == 0)) {
        return never;
    }
    const SlurmQueue* partition = cluster.scheduler->queueOf(request->partition);
    const int minutes =
        request->minutes > 0 || partition == nullptr ? request->minutes : partition->rules.defaultMinutes;
    return minutes == 0 || minutes == unlimitedMinutes ? never : now + Seconds{60} * minutes;
}

Controller controllerFor(const Cluster& cluster, const Scenario& scenario, const Ledger& ledger, Seconds now)
{
    const Topology& topology = cluster.topology;
    Controller controller(cluster, {}, withRepeats(scenario.reservations, QDateTime::fromSecsSinceEpoch(now)));
    const Seconds soon = now + controller.rules().interval + controller.rules().resolution;
    NodeSet held(topology.nodes.size());
    std::vector<Tenant> tenants;
    const auto add = [&](Tenant tenant) {
        held.insert(tenant.nodes);
        const auto isDescribed = [&topology](NodeId node) {
            return topology.nodes[node].slurm != nullptr && topology.nodes[node].slurm->cpus > 0;
        };
        if (!std::ranges::all_of(tenant.nodes, isDescribed)) {
            tenant.holdings.clear();
        }
        tenants.push_back(std::move(tenant));
    };
    for (const JobId id : scenario.jobs.ids()) {
        const Job& job = scenario.jobs[id];
        const JobRequest* request = job.options.slurm();
        if (!job.isPlaced()) {
            continue;
        }
        const bool closesBlocks = request != nullptr && cluster.scheduler->isExclusiveByTopology(*request);
        add({id.index, std::max(endOf(cluster, job, now), soon),
             closesBlocks ? nodesClosedBy(cluster.scheduler->admit(*request), job.nodes) : job.nodes,
             request != nullptr && !closesBlocks ? job.holdings : std::vector<Holding>(),
             request != nullptr && !job.holdings.empty() ? cluster.scheduler->queueOf(request->partition) : nullptr,
             request != nullptr ? request->otherGres : QStringList()});
    }
    for (const Holding& share : ledger.unlistedShares()) {
        add({nobody, never, {share.node}, {share}});
    }
    const Remainder rest = remainderOf(cluster, scenario, ledger, held);
    tenants.push_back({nobody, never, rest.closed.toList()});
    tenants.push_back({completing, soon, rest.completing.toList()});
    std::ranges::stable_sort(tenants, {}, &Tenant::end);
    for (Tenant& tenant : tenants) {
        if (!tenant.nodes.empty()) {
            controller.tenants().add(std::move(tenant));
        }
    }
    controller.up() = rest.up;
    return controller;
}

bool isHeld(const Job& job)
{
    static const QRegularExpression hold(
        uR"(^(?:Depend|JobHeld|JobHold|BeginTime|BadConstraints|QOS|Assoc|Account|Invalid|Max|JobArray|Licenses|BurstBuffer|launch|job.requeued|user.env|ReservationDeleted))"_s);
    return job.source && job.reason.contains(hold);
}

std::optional<Placement> deferralOf(const Cluster& cluster, const Scenario& scenario, const JobRequest& request,
                                    JobId own)
{
    if (request.isHeld) {
        return Placement{PlacementState::Pending, {}, Tr::tr("With --hold, it waits until it is released.")};
    }
    if (const QString option = decidingOptionOf(cluster, scenario, request, own); !option.isEmpty()) {
        return Placement{
            PlacementState::Unknown,
            {},
            Tr::tr(
                "The answer depends on %1, which the preview does not follow; leave that out to see what the job would get now.")
                .arg(option)};
    }
    return std::nullopt;
}

std::optional<Placement> submit(Controller& controller, int key, const Job& job, Seconds now)
{
    std::optional<Placement> refusal;
    bool isQueued = false;
    const Controller::Standing standing = job.source ? Controller::Standing::Accepted : Controller::Standing::New;
    for (std::shared_ptr<const Admission>& admission : controller.admit(*job.options.slurm(), standing)) {
        if (admission->refusal) {
            refusal = refusal ? refusal : admission->refusal;
            continue;
        }
        std::optional<qint64> priority =
            job.source && job.priority > 0 ? job.priority : controller.priorityOf(*admission);
        for (auto other = controller.waiting().rbegin(); !priority && other != controller.waiting().rend(); ++other) {
            priority = other->job->queue == admission->queue ? std::optional(other->priority) : std::nullopt;
        }
        const Seconds listed = job.submitted.isValid() ? std::min(now, job.submitted.toSecsSinceEpoch()) : 0;
        controller.submit({key, std::move(admission), priority.value_or(0), job.source ? listed : now});
        isQueued = true;
    }
    return isQueued ? std::nullopt : refusal;
}

void submitWaiting(Controller& controller, const Scenario& scenario, Seconds now, Submitted which)
{
    constexpr int mostOfOneArray = 199;
    constexpr int mostOfAllArrays = 1000;
    int laterTasks = 0;
    const auto submitThose = [&](bool areListed) {
        for (const JobId id : scenario.jobs.ids()) {
            const Job& job = scenario.jobs[id];
            if (static_cast<bool>(job.source) == areListed && !job.isPlaced() && job.options.slurm() != nullptr
                && !(areListed ? isHeld(job)
                               : deferralOf(controller.cluster(), scenario, *job.options.slurm(), id).has_value())) {
                submit(controller, id.index, job, now);
                for (int task = 0; task < std::min(job.laterTasks, mostOfOneArray) && laterTasks < mostOfAllArrays;
                     ++task) {
                    controller.submitLaterTask(id.index, firstLaterTask - laterTasks++);
                }
            }
        }
    };
    submitThose(true);
    if (which == Submitted::All) {
        submitThose(false);
    }
}

} // namespace rackwright::queue
