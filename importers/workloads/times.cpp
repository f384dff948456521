#include "importers/workloads/times.h"

#include "core/base/tr.h"

#include <QDateTime>
#include <QRegularExpression>

namespace rackwright::sim {
namespace {

/// A zone's name does not tell its offset, but a log has one zone, and only its summer time shifts jobs against others.
std::optional<Seconds> offsetOfZone(const QString& zone)
{
    static const QRegularExpression offset(uR"(^(?:UTC|GMT)?([+-])(\d\d):?(\d\d)?$)"_s);
    static const QRegularExpression summer(u"^([A-Z]{1,2}DT|[CEMW]EST|BST)$"_s);
    static const QRegularExpression name(u"^(Z|UTC|MSK|[A-Z]{2,3}T)?$"_s);
    if (const QRegularExpressionMatch match = offset.match(zone); match.hasMatch()) {
        const Seconds size = match.capturedView(2).toInt() * hour + match.capturedView(3).toInt() * Seconds{60};
        return match.capturedView(1) == u"-" ? -size : size;
    }
    if (zone.contains(summer)) {
        return hour;
    }
    return zone.contains(name) ? std::optional(Seconds{0}) : std::nullopt;
}

/// With slashes, only a date that starts with its year is beyond doubt.
QDate dateOf(const QString& text)
{
    static const QRegularExpression yearFirst(uR"(^(\d{4})(?|[-/.](\d\d?)[-/.](\d\d?)|(\d\d)(\d\d))$)"_s);
    if (const QRegularExpressionMatch match = yearFirst.match(text); match.hasMatch()) {
        return {match.capturedView(1).toInt(), match.capturedView(2).toInt(), match.capturedView(3).toInt()};
    }
    for (const QStringView form :
         std::initializer_list<QStringView>{u"d M yyyy", u"d MMM yyyy", u"MMM d yyyy", u"ddd d MMM yyyy",
                                            u"ddd MMM d yyyy", u"d MMMM yyyy", u"MMMM d yyyy"}) {
        static const QRegularExpression marks(uR"([.,]|(?<=[a-z])-|-(?=[A-Z]))"_s);
        if (const QDate date = QLocale::c().toDate(QString(text).replace(marks, u" "_s).simplified(), form.toString());
            date.isValid()) {
            return date;
        }
    }
    return {};
}

} // namespace

std::optional<Seconds> momentOf(const QString& text)
{
    static const QRegularExpression sinceEpoch(uR"(^(?!20\d{6}$)[1-9]\d{0,9}(\.0+)?$)"_s);
    static const QRegularExpression written(
        uR"(^(?|(.+?)[T _-]+(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?|(\d{8})[T _-]?(\d\d)(\d\d)(\d\d)))"
        uR"( ?(?:([AP])M\b)? ?([A-Z]*(?:[+-][\d:]+)?)( \d{4})?$)"_s);
    if (text.contains(sinceEpoch)) {
        return qRound64(text.toDouble());
    }
    const QRegularExpressionMatch match = written.match(text);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    int hours = match.capturedView(2).toInt();
    if (match.hasCaptured(5)) {
        hours = hours % 12 + (match.capturedView(5) == u"P" ? 12 : 0);
    }
    const QDate date = dateOf(match.captured(1) + match.captured(7));
    const QTime time(hours, match.capturedView(3).toInt(), match.capturedView(4).toInt());
    const std::optional<Seconds> offset = offsetOfZone(match.captured(6));
    if (!date.isValid() || !time.isValid() || !offset) {
        return std::nullopt;
    }
    return QDate(1970, 1, 1).daysTo(date) * day + QTime(0, 0).secsTo(time) - *offset;
}

std::optional<Seconds> spanOf(const QString& text)
{
    static const QRegularExpression pattern(
        uR"(^(?|(?:(\d{1,4})(?:-| days?,? ))?(\d{1,4}):([0-5]?\d):([0-5]\d)|()()(\d\d?):([0-5]\d)|(\d{1,4}) days?)$)"_s);
    const QRegularExpressionMatch match = pattern.match(text);
    const auto part = [&match](int index) { return match.capturedView(index).toLongLong(); };
    return match.hasMatch() ? std::optional(part(1) * day + part(2) * hour + part(3) * 60 + part(4)) : std::nullopt;
}

bool isNoMoment(const QString& text)
{
    return text.isEmpty() || text == u"Unknown" || text == u"None";
}

} // namespace rackwright::sim
