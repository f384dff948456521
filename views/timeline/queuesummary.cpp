#include "views/timeline/queuesummary.h"

#include "core/base/quantity.h"
#include "core/base/tr.h"
#include "core/queue/caveats.h"

namespace rackwright::timeline {
namespace {

struct QueueCount {
    int running = 0;
    int waiting = 0; // for Slurm
    int startNow = 0;
    int withoutStart = 0;
    const queue::JobForecast* last = nullptr; // of those that start later
};

QueueCount countQueue(const Outlook& outlook)
{
    QueueCount count{static_cast<int>(std::ranges::count_if(outlook.scenario.jobs, &Job::isPlaced)),
                     countOf(outlook.forecast.jobs)};
    for (const queue::JobForecast& job : outlook.forecast.jobs) {
        if (!job.startsIn) {
            ++count.withoutStart;
        } else if (job.state == PlacementState::Placed) {
            ++count.startNow;
        } else {
            count.last = &job;
        }
    }
    return count;
}

std::optional<Reservation> nextReservation(const Outlook& outlook)
{
    const QDateTime& now = outlook.forecast.now;
    std::optional<Reservation> next;
    for (const Reservation& listed : outlook.scenario.reservations) {
        for (const Reservation& each : listed.occurrencesFrom(now, 2)) { // the first may have begun
            if (each.start > now && (!next || each.start < next->start)) {
                next = each;
            }
        }
    }
    return next;
}

} // namespace

QString describeQueue(const Outlook& outlook)
{
    const QueueCount count = countQueue(outlook);
    if (!queue::knowsJobs(outlook.cluster->topology, outlook.scenario)) {
        return Tr::tr("No source lists jobs, so there is nothing to forecast.");
    }
    if (count.waiting == 0) {
        return count.running == outlook.scenario.jobs.size() ? Tr::tr("No waiting job is listed.")
                                                             : Tr::tr("Starts are forecast only for Slurm's jobs.");
    }
    if (count.withoutStart == count.waiting) {
        return Tr::tr("No start is known for any waiting job.");
    }
    const QString waiting = quantity::number(count.waiting);
    if (count.withoutStart > 0) {
        const QString known = quantity::number(count.waiting - count.withoutStart);
        return count.last == nullptr ? Tr::tr("Of %1 waiting jobs, %2 can start now.").arg(waiting, known)
                                     : Tr::tr("Of %1 waiting jobs, %2 can start within %3.")
                                           .arg(waiting, known, quantity::duration(count.last->startsIn.value_or(0)));
    }
    if (count.last == nullptr) {
        return Tr::tr("Every waiting job can start now.");
    }
    if (count.startNow == 0) {
        return Tr::tr("Every waiting job starts within %1.").arg(quantity::duration(count.last->startsIn.value_or(0)));
    }
    return Tr::tr("Of %1 waiting jobs, %2 can start now, and the last starts %3.")
        .arg(waiting, quantity::number(count.startNow), describeStart(*count.last));
}

QString describeLaterQueue(const Scenario& later)
{
    const auto running = static_cast<int>(std::ranges::count_if(later.jobs, &Job::isPlaced));
    return Tr::tr("At that time, the cluster has %1 running and %2 waiting.")
        .arg(quantity::jobs(running), quantity::number(later.jobs.size() - running));
}

std::vector<KeyFigure> queueFigures(ViewState& state)
{
    const Outlook& outlook = *state.outlook();
    const QueueCount count = countQueue(outlook);
    const auto jobs = [](const QString& title, int number) {
        return KeyFigure{title, quantity::number(number),
                         number == 1 ? Tr::tr("job", "the unit after the figure 1")
                                     : Tr::tr("jobs", "the unit after a figure")};
    };
    std::vector<KeyFigure> figures{jobs(Tr::tr("Running"), count.running),
                                   jobs(Tr::tr("Waiting"), outlook.scenario.jobs.size() - count.running)};
    figures.resize(queue::knowsJobs(outlook.cluster->topology, outlook.scenario) ? figures.size() : 0);
    if (count.waiting > 0) {
        figures.push_back(jobs(Tr::tr("Can start now"), count.startNow));
    }
    if (count.last != nullptr) {
        figures.push_back({.title = Tr::tr("Last start in"),
                           .value = quantity::duration(count.last->startsIn.value_or(0)),
                           .definition = excerpt(outlook.scenario.jobs[count.last->job].name),
                           .lead = [&state, job = count.last->job] { state.reveal(job); }});
    }
    if (count.withoutStart > 0) {
        figures.push_back(jobs(Tr::tr("No start known"), count.withoutStart));
    }
    if (const std::optional<Reservation> next = nextReservation(outlook)) {
        figures.push_back({.title = next->isMaintenance() ? Tr::tr("Maintenance in") : Tr::tr("Next reservation in"),
                           .value = quantity::duration(outlook.forecast.now.secsTo(next->start)),
                           .definition = u"%1: %2"_s.arg(excerpt(next->name), describeMoment(next->start)),
                           .lead = [&state, nodes = next->nodes] { state.reveal(subjectFor(nodes)); }});
    }
    return figures;
}

QStringList caveatsOf(const Outlook& outlook, TrackKind kind)
{
    QStringList caveats{Tr::tr("Every job is assumed to run to its time limit.")};
    caveats += outlook.forecast.caveats;
    if (const QueueCount count = countQueue(outlook); count.running + count.waiting < outlook.scenario.jobs.size()) {
        caveats.push_back(Tr::tr("Only Slurm's queue is forecast, so other waiting jobs are not shown."));
    }
    if (groupingOf(*outlook.cluster, kind).inferredNodeCount() > 0) {
        caveats.push_back(kind == TrackKind::Racks
                              ? Tr::tr("Where no source gives racks, the tracks are inferred groups.")
                              : Tr::tr("Where no source gives NVLink domains, the tracks are inferred groups."));
    }
    return caveats;
}

} // namespace rackwright::timeline
