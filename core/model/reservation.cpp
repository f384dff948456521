#include "core/model/scenario.h"

#include <QTimeZone>

namespace rackwright {
namespace {

/// Invalid unless it repeats.
QDateTime nextStart(const QStringList& flags, const QDateTime& start)
{
    const int day = start.date().dayOfWeek();
    if (flags.contains(u"HOURLY")) {
        return start.addSecs(3600);
    }
    if (flags.contains(u"WEEKDAY")) {
        return start.addDays(day >= Qt::Friday ? 8 - day : 1);
    }
    if (flags.contains(u"WEEKEND")) {
        return start.addDays(day == Qt::Saturday ? 1 : Qt::Saturday - day % 7);
    }
    if (flags.contains(u"DAILY") || flags.contains(u"WEEKLY")) {
        return start.addDays(flags.contains(u"DAILY") ? 1 : 7);
    }
    return {};
}

} // namespace

std::vector<Reservation> Reservation::occurrencesFrom(const QDateTime& now, int most) const
{
    constexpr int mostPassed = 10'000; // a listing is never that old
    constexpr int daysAhead = 200;     // plans reach half a year
    const qint64 length = start.secsTo(end);
    std::vector<Reservation> times;
    const QTimeZone clock = zone.isEmpty() ? QTimeZone() : QTimeZone(zone.toUtf8());
    QDateTime next = clock.isValid() ? start.toTimeZone(clock) : start;
    for (int step = 0; next.isValid() && countOf(times) < most && step < most + mostPassed; ++step) {
        if (next.toSecsSinceEpoch() + length > now.toSecsSinceEpoch()) {
            Reservation& time = times.emplace_back(*this);
            time.start = next.toUTC();
            time.end = time.start.addSecs(length);
        }
        next = now.daysTo(next) < daysAhead ? nextStart(flags, next) : QDateTime();
    }
    return times;
}

bool Reservation::repeats() const
{
    return nextStart(flags, start).isValid();
}

bool Reservation::isActiveAt(const QDateTime& time) const
{
    const std::vector<Reservation> next = occurrencesFrom(time, 1);
    return !next.empty() && next.front().start <= time;
}

std::vector<Reservation> withRepeats(const std::vector<Reservation>& reservations, const QDateTime& now)
{
    constexpr int mostTimes = 1000;
    std::vector<Reservation> all;
    for (const Reservation& each : reservations) {
        const std::vector<Reservation> times = each.occurrencesFrom(now, mostTimes);
        all.insert(all.end(), times.begin(), times.end());
        if (times.empty()) { // a job may still name it
            all.push_back(each);
        }
    }
    return all;
}

} // namespace rackwright
