#include "core/simulation/siteloop.h"

#include "core/cluster/usage.h"
#include "core/simulation/measure.h"
#include "core/simulation/pace.h"
#include "core/simulation/taskrequests.h"

#include <map>
#include <numeric>
#include <set>

namespace rackwright::sim {
namespace {

/// The passes of one scheduler. One is only due if it could change something, and then as soon as a period has gone by
/// since the last.
class Beat {
public:
    explicit Beat(Seconds period)
        : m_period(period)
    {
    }

    [[nodiscard]] Seconds due() const { return m_due; }
    void askFrom(Seconds time) { m_due = std::min(m_due, std::max(time, m_earliest)); }

    void notePass(Seconds now)
    {
        m_earliest = now + m_period;
        m_due = queue::never;
    }

private:
    Seconds m_period;
    Seconds m_earliest = 0;
    Seconds m_due = queue::never;
};

class SiteLoop {
public:
    SiteLoop(queue::Controller controller, Seconds origin, const NodePool& pool, Run& run)
        : m_controller(std::move(controller))
        , m_origin(origin)
        , m_pool(pool)
        , m_run(run)
        , m_tasks(run.workload.tasks)
        , m_pace(pool, run)
        , m_members(pool.nodeCount(), pool.members)
        , m_sound(m_controller.up())
        , m_outages(pool.nodeCount(), 0)
        , m_arrivals(m_tasks.size() - run.stints.size())
        , m_backfill(m_controller.rules().interval)
        , m_strandedBy(usualSegment(*pool.cluster))
    {
        std::iota(m_arrivals.rbegin(), m_arrivals.rend(), countOf(run.stints));
        std::ranges::stable_sort(m_arrivals, std::greater(), [this](int task) { return m_tasks[task].submit; });
        for (const Failure& failure : run.workload.failures) {
            if (failure.up > failure.down) {
                m_nodeEvents.emplace_back(failure.down, true, failure.node);
                m_nodeEvents.emplace_back(failure.up, false, failure.node);
            }
        }
        std::ranges::sort(m_nodeEvents, std::greater());
        for (int stint = 0; stint < countOf(run.stints); ++stint) {
            noteRunning(stint);
        }
        for (const auto& tenant : m_controller.tenants().endingAfter(queue::present)) {
            if (tenant->key < 0 && tenant->end < queue::never) {
                m_leavers.emplace(tenant->end - origin, tenant->key);
            }
        }
    }

    void play(const std::vector<Seconds>& reservationEdges, const std::stop_token& stop)
    {
        m_edges = {reservationEdges.begin(), reservationEdges.end()};
        const Seconds until = m_run.settings.until > 0 ? m_run.settings.until : longestTime;
        std::vector<Sample> states;
        Seconds lastChange = 0;
        for (Seconds next = 0; next < until && !stop.stop_requested(); next = nextTime()) {
            m_now = next;
            const std::size_t stints = m_run.stints.size();
            const bool hasEvents = applyEvents();
            schedule(hasEvents, stop);
            if (hasEvents || states.empty() || m_run.stints.size() > stints) {
                states.push_back(sample());
                lastChange = m_now;
            }
        }
        m_run.settings.until = std::max(m_run.settings.from + 1, m_run.settings.until > 0 ? until : lastChange);
        measure(m_run, m_pool, states);
    }

private:
    using Admissions = std::vector<std::shared_ptr<const Admission>>;

    [[nodiscard]] Seconds nextTime() const
    {
        const bool isWaiting = !m_controller.waiting().empty();
        // A job without a known end must not keep a run going that is to end with its last job.
        const Seconds end =
            m_ends.empty() || m_ends.begin()->first >= longestTime ? queue::never : m_ends.begin()->first;
        if (m_run.settings.until == 0 && !isWaiting && m_arrivals.empty() && end == queue::never) {
            return queue::never;
        }
        const auto edge = m_edges.upper_bound(m_now);
        return std::min({end, m_main.due(), m_backfill.due(),
                         m_arrivals.empty() ? queue::never : m_tasks[m_arrivals.back()].submit,
                         m_nodeEvents.empty() ? queue::never : std::get<Seconds>(m_nodeEvents.back()),
                         m_leavers.empty() ? queue::never : m_leavers.begin()->first,
                         isWaiting && edge != m_edges.end() ? *edge : queue::never});
    }

    const Admissions& admissionsOf(const Task& task)
    {
        constexpr std::size_t mostKept = 4096;
        if (m_admissions.size() > mostKept) {
            m_admissions.clear();
        }
        const auto [known, isNew] =
            m_admissions.try_emplace({task.request.get(), task.nodes, task.segment, task.limit});
        if (isNew) {
            known->second =
                m_controller.admit(requestOf(task, *m_pool.cluster->scheduler), queue::Controller::Standing::Accepted);
            std::erase_if(known->second, [](const auto& admission) { return admission->refusal.has_value(); });
        }
        return known->second;
    }

    void enqueue(int index)
    {
        const Task& task = m_tasks[index];
        for (const std::shared_ptr<const Admission>& job : admissionsOf(task)) {
            const qint64 priority = task.priority > 0 ? task.priority : m_controller.priorityOf(*job).value_or(0);
            m_controller.submit({index, job, priority, m_origin + task.submit});
        }
        ++m_queued;
    }

    void noteRunning(int stint)
    {
        m_ends.emplace(m_run.stints[stint].end, stint);
        m_busy += m_run.stints[stint].size();
    }

    void release(int stint)
    {
        m_ends.erase({m_run.stints[stint].end, stint});
        m_busy = m_ends.empty() ? 0 : m_busy - m_run.stints[stint].size();
        m_controller.tenants().remove(m_run.stints[stint].task);
    }

    /// Each job on the node goes back to the queue with the work that it has done.
    void requeueJobsOn(NodeId node)
    {
        std::vector<int> hit;
        for (const auto& [end, stint] : m_ends) {
            if (std::ranges::count(m_run.stints[stint].nodes, node) > 0) {
                hit.push_back(stint);
            }
        }
        for (const int index : hit) {
            release(index);
            Stint& stint = m_run.stints[index];
            const Seconds left = stretched(std::exchange(stint.end, m_now) - m_now, 1 / stint.stretch);
            m_workLeft[stint.task] = std::min(left, m_tasks[stint.task].duration) + m_run.settings.restartCost;
            enqueue(stint.task);
        }
    }

    /// False if nothing happens now.
    bool applyEvents()
    {
        int events = 0;
        for (; !m_ends.empty() && m_ends.begin()->first <= m_now; ++events) {
            release(m_ends.begin()->second);
        }
        for (; !m_leavers.empty() && m_leavers.begin()->first <= m_now; ++events) {
            m_controller.tenants().remove(m_leavers.extract(m_leavers.begin()).mapped());
        }
        for (; !m_nodeEvents.empty() && std::get<Seconds>(m_nodeEvents.back()) <= m_now; ++events) {
            const auto [time, fails, node] = m_nodeEvents.back();
            m_nodeEvents.pop_back();
            m_outages[node] += fails ? 1 : -1;
            if (fails) {
                m_controller.up().erase(node);
                requeueJobsOn(node);
            } else if (m_outages[node] == 0 && m_sound.contains(node)) {
                m_controller.up().insert(node);
            }
        }
        for (; !m_arrivals.empty() && m_tasks[m_arrivals.back()].submit <= m_now; ++events) {
            enqueue(m_arrivals.back());
            m_arrivals.pop_back();
        }
        return events > 0;
    }

    void start(queue::Decision& decision)
    {
        const int task = decision.entry.key;
        const auto restart = m_workLeft.extract(task);
        const double share = nodeShareOf(m_pool.cluster->topology, decision.placement.holdings);
        const double stretch = m_pace.stretchOn(decision.placement.nodes, decision.placement.holdings);
        m_run.stints.push_back(
            {task, m_now, m_now + stretched(restart ? restart.mapped() : m_tasks[task].duration, stretch),
             std::move(decision.placement.nodes), std::move(decision.placement.holdings), share, stretch});
        noteRunning(countOf(m_run.stints) - 1);
        --m_queued;
        if (restart) {
            const RunSettings& settings = m_run.settings;
            const Seconds end =
                std::min(m_now + settings.restartCost, settings.until > 0 ? settings.until : longestTime);
            const Seconds lost = std::max<Seconds>(0, end - std::max(m_now, settings.from));
            m_run.totals.restartNodeSeconds += qRound64(static_cast<double>(lost) * m_run.stints.back().size());
            ++m_run.totals.restarts;
        }
    }

    /// Without an event, a later pass can only start something after a start, or once a planned start has come.
    void backfill(const std::stop_token& stop)
    {
        m_backfill.notePass(m_now);
        if (m_controller.waiting().empty() || !m_controller.rules().backfills) {
            return;
        }
        for (queue::Decision& decision :
             m_controller.runBackfill(m_origin + m_now, queue::Controller::Reach::Starts, stop)) {
            m_backfill.askFrom(decision.start - m_origin);
            if (decision.hasStarted) {
                m_main.askFrom(m_now + 1);
                start(decision);
            }
        }
    }

    void schedule(bool hasEvents, const std::stop_token& stop)
    {
        bool hasChanged = hasEvents || m_edges.contains(m_now);
        if (hasChanged || m_main.due() <= m_now) {
            m_main.notePass(m_now);
            for (queue::Decision& decision : m_controller.runMainScheduler(m_origin + m_now)) {
                hasChanged = true;
                start(decision);
            }
        }
        m_backfill.askFrom(hasChanged ? m_now : queue::never);
        if (m_backfill.due() <= m_now) {
            backfill(stop);
            // Slurm counts in seconds, so a change in the second of a pass calls for one more.
            m_backfill.askFrom(hasChanged ? m_now : queue::never);
        }
    }

    [[nodiscard]] Sample sample() const
    {
        const NodeSet unused = m_members.without(m_controller.tenants().busyAt(queue::present));
        const NodeSet idle = unused.among(m_controller.up());
        int stranded = 0;
        for (const NodeList& unit : m_strandedBy > 1 ? std::span(m_pool.units) : std::span<const NodeList>()) {
            stranded += idle.countAmong(unit) % m_strandedBy;
        }
        return {static_cast<double>(m_now), m_busy, 1.0 * (unused.count() - idle.count()), 1.0 * stranded,
                1.0 * m_queued};
    }

    queue::Controller m_controller;
    Seconds m_origin;
    const NodePool& m_pool;
    Run& m_run;
    const std::vector<Task>& m_tasks;
    Pace m_pace;
    NodeSet m_members;
    NodeSet m_sound; // the others are down throughout
    Table<NodeId, int> m_outages;
    std::vector<int> m_arrivals;                                 // the next last, like the node events
    std::vector<std::tuple<Seconds, bool, NodeId>> m_nodeEvents; // with whether it fails, so that repairs come first
    std::set<std::pair<Seconds, int>> m_ends;                    // of the stints that are running
    std::multimap<Seconds, int> m_leavers;                       // tenants that are no job of the run
    std::set<Seconds> m_edges;
    std::map<int, Seconds> m_workLeft; // of the jobs that wait to restart
    std::map<std::tuple<const JobRequest*, int, int, Seconds>, Admissions> m_admissions;
    Beat m_main{60};
    Beat m_backfill;
    int m_strandedBy;
    Seconds m_now = 0;
    double m_busy = 0;
    int m_queued = 0;
};

} // namespace

void playOnController(queue::Controller controller, Seconds origin, std::span<const Reservation> reservations,
                      const NodePool& pool, Run& run, const std::stop_token& stop)
{
    std::vector<Seconds> edges;
    for (const Reservation& reservation : reservations) {
        edges.push_back(reservation.start.toSecsSinceEpoch() - origin);
        edges.push_back(reservation.end.toSecsSinceEpoch() - origin);
    }
    SiteLoop(std::move(controller), origin, pool, run).play(edges, stop);
}

} // namespace rackwright::sim
