#include "core/base/inputlimits.h"
#include "core/base/quantity.h"
#include "core/base/tr.h"
#include "importers/slurm/amounts.h"
#include "importers/slurm/records.h"
#include "importers/slurm/state.h"

#include <QTimeZone>

namespace rackwright {
namespace {

/// Slurm repeats by the controller's clock, of which a listing tells at most the offset. This machine's zone adds the
/// changes to summer time, if it agrees.
QString zoneOfController(const QDateTime& stated, const QDateTime& now)
{
    const QDateTime& witness = stated.isValid() && stated.timeSpec() != Qt::LocalTime ? stated : now;
    const QTimeZone own = QTimeZone::systemTimeZone();
    const bool agrees = !witness.isValid() || own.offsetFromUtc(witness) == witness.offsetFromUtc();
    return QString::fromUtf8(agrees ? own.id() : QTimeZone(witness.offsetFromUtc()).id());
}

} // namespace

void addReservation(FragmentBuilder& builder, Reservation reservation, const QString& hostList,
                    const QDateTime& statedStart)
{
    if (!reservation.start.isValid() || !reservation.end.isValid()) {
        builder.report(
            Severity::Error, u"bad-time"_s,
            Tr::say(
                "reservation %1 has no start and end such as 2026-03-02T08:00:00; unset SLURM_TIME_FORMAT, and save the output again, whole")
                .arg(excerpt(reservation.name)));
        return;
    }
    if (reservation.end < reservation.start) {
        builder.report(
            Severity::Error, u"bad-time"_s,
            Tr::say("reservation %1 ends before it starts; save the output again").arg(excerpt(reservation.name)));
        return;
    }
    if (countOf(builder.scenario().reservations) >= limits::reservations) {
        builder.report(Severity::Error, u"too-large"_s,
                       Tr::say("it lists over %1 reservations; leave out those that do not matter")
                           .arg(quantity::number(limits::reservations)));
        return;
    }
    reservation.nodes = builder.nodesIn(hostList);
    if (reservation.repeats()) {
        reservation.zone = zoneOfController(statedStart, builder.context().now);
    }
    reservation.source = SourceId(0);
    builder.source().listsReservations = true;
    builder.scenario().reservations.push_back(std::move(reservation));
}

void readShownReservations(const QString& text, FragmentBuilder& builder)
{
    builder.source().listsReservations = text.contains(u"No reservations in the system");
    // The long form of a node may have a line that starts alike.
    for (const ShownRecord& record : splitRecords(text, {u"ReservationName"_s})) {
        if (builder.hasFailed() || !record.text.section(u'\n', 0, 0).contains(u" StartTime=")) {
            continue;
        }
        builder.setPlace(record.line);
        if (!record.find(u"NodeCnt")) {
            builder.report(Severity::Error, u"cut-short"_s,
                           Tr::say("this record ends before its %1; save the output again, whole").arg(u"NodeCnt"_s));
            return;
        }
        QStringList owners{record.value(u"Users"), record.value(u"Accounts"), record.value(u"Groups")};
        owners.removeAll(QString());
        addReservation(builder,
                       {.name = record.value(u"ReservationName"),
                        .start = shownTime(record.value(u"StartTime"), builder),
                        .end = shownTime(record.value(u"EndTime"), builder),
                        .flags = record.value(u"Flags").split(u',', Qt::SkipEmptyParts),
                        .partition = record.value(u"PartitionName"),
                        .owners = owners.join(u','),
                        .isOfCores = record.find(u"CoreIDs").has_value()},
                       record.value(u"Nodes"), QDateTime::fromString(record.value(u"StartTime"), Qt::ISODate));
    }
}

} // namespace rackwright
