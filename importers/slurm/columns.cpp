#include "importers/slurm/columns.h"

#include "core/base/ids.h"
#include "core/base/tr.h"

#include <algorithm>

namespace rackwright {
namespace {

/// A narrow column cuts its own heading too.
QString wholeHeading(const QString& name)
{
    constexpr qsizetype shortestStump = 4;
    static const QStringList known{u"TIME"_s,       u"NODES"_s,     u"NODELIST"_s,  u"NODELIST(REASON)"_s,
                                   u"STATE"_s,      u"PARTITION"_s, u"TIMELIMIT"_s, u"STATECOMPLETE"_s,
                                   u"RESERVATION"_s};
    const auto found = std::ranges::find_if(known, [&name](const QString& each) { return each.startsWith(name); });
    return name.size() >= shortestStump && found != known.end() ? *found : name;
}

/// What stands between two names: blanks, a mark, or a mark among blanks.
struct HeadingGap {
    QString mark;
    qsizetype markStart = 0;
    qsizetype markEnd = 0;
};

HeadingGap gapIn(const QString& line, qsizetype from, qsizetype to)
{
    qsizetype start = from;
    qsizetype end = to;
    while (start < to && line[start] == u' ') {
        ++start;
    }
    while (end > from && line[end - 1] == u' ') {
        --end;
    }
    return {start < end ? line.sliced(start, end - start) : QString(), start, end};
}

/// Commas and colons also stand within a host list's brackets and a GRES's sockets, where they part nothing.
QRegularExpression breaksOf(QStringList marks, bool usesBlanks)
{
    const bool needsBrackets = marks.contains(u",") || marks.contains(u":");
    std::ranges::sort(marks, std::greater(), &QString::size);
    std::ranges::transform(marks, marks.begin(), qOverload<const QString&>(&QRegularExpression::escape));
    QStringList patterns;
    if (needsBrackets) {
        patterns.push_back(uR"((?:\[[\d,-]*+\]|\([^()\s]*+\))(*SKIP)(*F))"_s);
    }
    if (!marks.isEmpty()) {
        // A slash between other characters is part of a cell such as N/A.
        patterns.push_back(usesBlanks && marks == QStringList{u"\\/"_s}
                               ? uR"( ++/ *+)"_s
                               : uR"((?:\G|(?<! )) *+(?:%1) *+)"_s.arg(marks.join(u'|')));
    }
    if (usesBlanks) {
        patterns.push_back(marks.isEmpty() ? uR"(\s++)"_s : u" ++"_s);
    }
    return QRegularExpression(patterns.join(u'|'));
}

/// Editors and mail take the blanks off the last column, but -O gives all columns one width unless it is told another.
void assumeUsualWidth(ListingHeading& heading)
{
    constexpr qsizetype usualWidth = 20;
    ListingColumn& last = heading.columns.back();
    const bool areUsual = std::ranges::all_of(heading.columns, [&last](const ListingColumn& column) {
        return &column == &last || column.roomEnd - column.start == usualWidth;
    });
    if (areUsual && heading.columns.size() > 1 && last.roomEnd == last.end) {
        last.roomEnd = last.start + usualWidth;
    }
}

} // namespace

std::optional<ListingHeading> ListingHeading::parse(const QString& line)
{
    constexpr qsizetype longestHeading = 8192;
    static const QRegularExpression telling(uR"(\b(?:NODELIS|HOSTNAMES|JOBID|PARTITION))"_s);
    static const QRegularExpression rowOrCommand(uR"(\b(?:\d|sinfo|squeue))"_s);
    static const QRegularExpression name(uR"(S:C:T|[A-Za-z]\w*(?:\([A-Z/]*\)?)?)"_s);
    if (line.size() > longestHeading || !line.contains(telling) || line.contains(rowOrCommand)) {
        return std::nullopt;
    }
    ListingHeading heading{.isPadded = line.contains(u"  ")};
    int capitalised = 0;
    for (const QRegularExpressionMatch& match : name.globalMatch(line)) {
        heading.columns.push_back({wholeHeading(match.captured()), match.capturedStart(), match.capturedEnd()});
        capitalised += match.captured().isUpper() ? 1 : 0;
    }
    if (2 * capitalised <= countOf(heading.columns)) {
        return std::nullopt;
    }
    QStringList marks;
    bool usesBlanks = false;
    const int count = countOf(heading.columns);
    for (int index = 0; index <= count; ++index) {
        const HeadingGap gap = gapIn(line, index > 0 ? heading.columns[index - 1].end : 0,
                                     index < count ? heading.columns[index].start : line.size());
        if (index > 0) {
            heading.columns[index - 1].roomEnd = gap.markStart;
        }
        if (index < count) {
            heading.columns[index].roomStart = gap.markEnd;
        }
        usesBlanks = usesBlanks || (gap.mark.isEmpty() && index > 0 && index < count);
        heading.startsWithMark = heading.startsWithMark || (index == 0 && !gap.mark.isEmpty());
        marks.push_back(gap.mark);
    }
    marks.removeAll(QString());
    marks.removeDuplicates();
    if (usesBlanks && std::ranges::all_of(marks, [](const QString& mark) { return mark.trimmed().isEmpty(); })) {
        marks.clear(); // tabs that stand for runs of blanks
    }
    usesBlanks = usesBlanks || marks.isEmpty();
    heading.marks = marks.join(QString()) + (usesBlanks ? u" "_s : QString());
    heading.breaks = breaksOf(marks, usesBlanks);
    assumeUsualWidth(heading);
    return heading;
}

int ListingHeading::indexOf(QStringView name) const
{
    const auto found = std::ranges::find_if(columns, [name](const ListingColumn& each) { return each.name == name; });
    return found == columns.end() ? -1 : static_cast<int>(found - columns.begin());
}

int ListingHeading::nodesColumn() const
{
    const int list = has(u"NODELIST") ? indexOf(u"NODELIST") : indexOf(u"NODELIST(REASON)");
    return list >= 0 ? list : indexOf(u"HOSTNAMES");
}

int ListingHeading::stateColumn() const
{
    const int word = has(u"STATECOMPLETE") ? indexOf(u"STATECOMPLETE") : indexOf(u"STATE");
    return word >= 0 ? word : indexOf(u"ST");
}

QString ListingHeading::names() const
{
    QStringList all;
    std::ranges::transform(columns, std::back_inserter(all), &ListingColumn::name);
    return all.join(u' ');
}

} // namespace rackwright
