#include "core/queue/controller.h"

#include <set>

namespace rackwright::queue {

NodeList nodesClosedBy(const Admission& job, const NodeList& nodes)
{
    if (!job.demand.request.exclusiveTopology || job.queue == nullptr || job.queue->topology->plugin != Plugin::Block) {
        return nodes;
    }
    NodeSet closed = job.queue->members.without(job.queue->members);
    closed.insert(nodes);
    const NodeSet own = closed;
    for (const NodeList& block : job.queue->model->units()) {
        closed.insert(own.hasAnyOf(block) ? std::span(block) : std::span<const NodeId>());
    }
    return closed.toList();
}

Turn::Turn(Tenants tenants, std::shared_ptr<const Calendar> calendar, Periods periods, Seconds now)
    : m_tenants(std::move(tenants))
    , m_calendar(std::move(calendar))
    , m_periods(std::move(periods))
    , m_now(now)
{
}

NodeSet Turn::nodesOpenTo(const Admission& job) const
{
    const Seconds limit = limitOf(job);
    Opening opening = m_calendar->openingFor(job, limit, m_now, false);
    m_periods.narrow(opening.nodes, m_now, m_now + limit);
    return opening.isPossible ? opening.nodes : opening.nodes.without(opening.nodes);
}

Controller::Controller(const Cluster& cluster, NodeSet up, std::span<const Reservation> reservations)
    : m_cluster(&cluster)
    , m_rules(cluster.topology.slurm)
    , m_up(std::move(up))
    , m_calendar(std::make_shared<const Calendar>(reservations, cluster.topology.nodes.size()))
    , m_tenants(cluster.topology.nodes.size())
{
}

std::vector<std::shared_ptr<const Admission>> Controller::admit(const JobRequest& request, Standing standing) const
{
    if (!request.partition.contains(u',')) {
        return {std::make_shared<const Admission>(m_cluster->scheduler->admit(request))};
    }
    std::vector<std::shared_ptr<const Admission>> admissions;
    JobRequest single = request;
    QStringList partitions = request.partition.split(u',');
    partitions.removeDuplicates();
    for (const QString& partition : std::as_const(partitions)) {
        single.partition = partition;
        admissions.push_back(std::make_shared<const Admission>(m_cluster->scheduler->admit(single)));
        if (standing == Standing::New && admissions.back()->refusesWholeJob) {
            return {admissions.back()};
        }
    }
    return admissions;
}

std::optional<qint64> Controller::priorityOf(const Admission& job) const
{
    if (!m_rules.partitionWeight) {
        return std::nullopt;
    }
    return std::max<qint64>(1, *m_rules.partitionWeight * job.queue->rules.jobFactor
                                       / m_cluster->scheduler->highestJobFactor()
                                   - job.demand.request.nice);
}

void Controller::submit(Entry entry)
{
    const auto rankOf = [](const Entry& each) {
        return std::tuple(each.job->demand.request.reservation.isEmpty(), -each.job->queue->rules.tier, -each.priority,
                          each.submitted);
    };
    m_waiting.insert(std::ranges::upper_bound(m_waiting, rankOf(entry), {}, rankOf), std::move(entry));
}

void Controller::submitLaterTask(int first, int key)
{
    std::vector<Entry> entries;
    std::ranges::copy_if(m_waiting, std::back_inserter(entries),
                         [first](const Entry& each) { return each.key == first; });
    for (const Entry& entry : entries) {
        submit({key, entry.job, entry.priority, entry.submitted, first});
    }
}

void Controller::run(const Entry& entry, const Placement& placement, Seconds now)
{
    m_tenants.add({entry.key, entry.job->minutes == unlimitedMinutes ? never : now + entry.limit(),
                   nodesClosedBy(*entry.job, placement.nodes), placement.holdings, entry.job->queue,
                   entry.job->demand.request.otherGres});
}

Placement Controller::startNow(const Entry& entry, const NodeSet& nodes, Seconds now)
{
    Placement placement = m_cluster->scheduler->select(
        *entry.job, m_tenants.vacancyAt(present, nodes, !entry.job->demand.appetite.isExclusive));
    if (!placement.nodes.empty()) {
        run(entry, placement, now);
    }
    return placement;
}

/// A job that lacks nodes only because they are down or reserved lets later ones pass.
bool Controller::holdsUpOthers(const Entry& entry, const NodeSet& nodes) const
{
    const Demand& demand = entry.job->demand;
    const NodeSet& taken = demand.appetite.isExclusive ? m_tenants.busyAt(present) : m_tenants.wholeAt(present);
    return nodes.among(demand.allowed).among(taken).first() || m_cluster->scheduler->fitsIdle(*entry.job, nodes);
}

void Controller::noteTurn(const Entry& entry, const Periods& periods, Seconds now)
{
    if (entry.key == m_watched) {
        m_turn = std::make_shared<const Turn>(Turn(m_tenants, m_calendar, periods, now));
    }
}

void Controller::dropStarted(const std::vector<Decision>& decisions)
{
    std::set<int> started;
    for (const Decision& decision : decisions) {
        started.insert(decision.hasStarted ? decision.entry.key : nobody);
    }
    std::erase_if(m_waiting, [&started](const Entry& entry) { return started.contains(entry.key); });
}

std::vector<Decision> Controller::runMainScheduler(Seconds now)
{
    std::vector<Decision> starts;
    std::set<int> started;
    std::set<const SlurmQueue*> stoppedQueues;
    std::set<const Booking*> stoppedBookings;
    NodeSet open = m_up;
    for (const Entry& entry : m_waiting) {
        const Admission& job = *entry.job;
        const Booking* own =
            job.demand.request.reservation.isEmpty() ? nullptr : m_calendar->find(job.demand.request.reservation);
        if (started.contains(entry.key)) {
            continue;
        }
        if (entry.key == m_watched) {
            noteTurn(entry, Periods(now, open), now);
        }
        if (own != nullptr ? stoppedBookings.contains(own) : stoppedQueues.contains(job.queue)) {
            continue;
        }
        const Opening opening = m_calendar->openingFor(job, entry.limit(), now, false);
        const NodeSet nodes = opening.nodes.among(open);
        if (Placement placement = opening.isPossible ? startNow(entry, nodes, now) : Placement();
            !placement.nodes.empty()) {
            started.insert(entry.key);
            starts.push_back({entry, now, std::move(placement), true});
        } else if (own != nullptr && !opening.isPossible) {
            open -= own->nodes;
        } else if (own != nullptr) {
            stoppedBookings.insert(holdsUpOthers(entry, nodes) ? own : nullptr);
        } else if (countOf(job.demand.named) >= job.demand.size.least) { // it waits for these alone
            open.erase(job.demand.named);
        } else if (open.among(job.queue->members).count() < job.demand.size.least || holdsUpOthers(entry, nodes)) {
            stoppedQueues.insert(job.queue);
            open -= job.queue->members;
        }
    }
    dropStarted(starts);
    return starts;
}

} // namespace rackwright::queue
