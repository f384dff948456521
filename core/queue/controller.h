#pragma once

#include "core/cluster/cluster.h"
#include "core/queue/calendar.h"
#include "core/queue/periods.h"

#include <stop_token>

namespace rackwright::queue {

/// What Slurm assumes of a job without a limit.
constexpr Seconds year = Seconds{365} * 86'400;

[[nodiscard]] inline Seconds limitOf(const Admission& job)
{
    return job.minutes == unlimitedMinutes ? year : Seconds{60} * job.minutes;
}

/// A waiting job in one of its partitions.
struct Entry {
    int key = nobody;
    std::shared_ptr<const Admission> job;
    qint64 priority = 0;
    Seconds submitted = 0;
    int array = nobody; // for a later task of an array, the key of its first

    [[nodiscard]] Seconds limit() const { return limitOf(*job); }
};

/// A start that a scheduler has made or planned.
struct Decision {
    Entry entry;
    Seconds start = 0;
    Placement placement;
    bool hasStarted = false;
    bool isBeyondPlan = false; // Slurm does not look this far yet
    int follows = nobody;      // the job whose end it waits for
    QString reservation;       // or the reservation
    QString crossedReservation;
};

class Controller;

/// The controller as it stood when one job's turn came. It tells what else could have started then.
class Turn {
public:
    /// The nodes that neither a job before it nor a reservation keeps from this one.
    [[nodiscard]] NodeSet nodesOpenTo(const Admission& job) const;
    [[nodiscard]] const Tenants& tenants() const { return m_tenants; }

private:
    friend class Controller;
    Turn(Tenants tenants, std::shared_ptr<const Calendar> calendar, Periods periods, Seconds now);

    Tenants m_tenants;
    std::shared_ptr<const Calendar> m_calendar;
    Periods m_periods;
    Seconds m_now;
};

/// slurmctld's queue and its two schedulers. The preview, the forecast and the simulator all run it. The cluster must
/// outlive it.
class Controller {
public:
    /// How much of the queue a pass of backfill plans.
    enum class Reach : std::uint8_t {
        Starts, // only as much as decides which jobs start now
        AsSlurm,
        WholeQueue, // after Slurm's pass, also the jobs that are beyond its window or its depth
    };

    /// Whether Slurm has taken a job already.
    enum class Standing : std::uint8_t { New, Accepted };

    Controller(const Cluster& cluster, NodeSet up, std::span<const Reservation> reservations);

    [[nodiscard]] const Cluster& cluster() const { return *m_cluster; }
    [[nodiscard]] const SchedulerRules& rules() const { return m_rules; }
    [[nodiscard]] const Calendar& calendar() const { return *m_calendar; }
    [[nodiscard]] Tenants& tenants() { return m_tenants; }
    [[nodiscard]] const Tenants& tenants() const { return m_tenants; }
    [[nodiscard]] NodeSet& up() { return m_up; }
    [[nodiscard]] const NodeSet& up() const { return m_up; }
    /// In the order in which they are taken.
    [[nodiscard]] const std::vector<Entry>& waiting() const { return m_waiting; }

    /// The request in each partition that it names. For a new one, a partition that refuses it whole stands alone.
    [[nodiscard]] std::vector<std::shared_ptr<const Admission>> admit(const JobRequest& request,
                                                                      Standing standing = Standing::New) const;
    /// That of a job submitted now, if the site's settings tell it.
    [[nodiscard]] std::optional<qint64> priorityOf(const Admission& job) const;
    /// Entries of equal rank are taken in the order of these calls.
    void submit(Entry entry);
    /// Queues one more like the waiting job `first`.
    void submitLaterTask(int first, int key);
    /// Makes the job a tenant until its limit.
    void run(const Entry& entry, const Placement& placement, Seconds now);

    /// Starts jobs in order, and stops in each partition at the first that cannot start.
    std::vector<Decision> runMainScheduler(Seconds now);
    /// Plans each job in turn, and starts those that delay no plan. A job may have a decision for each partition.
    std::vector<Decision> runBackfill(Seconds now, Reach reach, const std::stop_token& stop = {});

    /// Keeps the last turn that this job is given.
    void watch(int key) { m_watched = key; }
    [[nodiscard]] const std::shared_ptr<const Turn>& watchedTurn() const { return m_turn; }

private:
    class BackfillPass;

    [[nodiscard]] Placement startNow(const Entry& entry, const NodeSet& nodes, Seconds now);
    [[nodiscard]] bool holdsUpOthers(const Entry& entry, const NodeSet& nodes) const;
    void noteTurn(const Entry& entry, const Periods& periods, Seconds now);
    void dropStarted(const std::vector<Decision>& decisions);

    const Cluster* m_cluster;
    SchedulerRules m_rules;
    NodeSet m_up;
    std::shared_ptr<const Calendar> m_calendar;
    Tenants m_tenants;
    std::vector<Entry> m_waiting;
    int m_watched = nobody;
    std::shared_ptr<const Turn> m_turn;
};

/// The nodes with, for a job that has --exclusive=topo, the rest of their blocks.
[[nodiscard]] NodeList nodesClosedBy(const Admission& job, const NodeList& nodes);

} // namespace rackwright::queue
