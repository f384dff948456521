#include "importers/slurm/findtable.h"

#include "core/base/tr.h"
#include "importers/slurm/statewords.h"

#include <algorithm>

namespace rackwright {
namespace {

/// The columns of listings without a heading, in the forms that are commonly saved.
QString guessHeading(const QString& line)
{
    static const QRegularExpression jobsWithBars(uR"(^\d[^|]*\|.*\|[^|]*\| *[A-Z_]+ *\| *\d+ *\|[^|]*\|[^|]*$)"_s);
    static const QRegularExpression plainJobs(
        uR"(^\s*\d\S*\s+\S+\s+.+\s+\S+\s+[A-Z]{1,3}\s+[\d:-]+:\d\d\s+\d+\s+\S)"_s);
    static const QRegularExpression nodeWithMark(uR"(^[\w.\[\],-]*\d[\w.\[\],-]* *([|;]) *([^|;\s]+) *\1?$)"_s);
    static const QRegularExpression numbered(uR"(^[\w.\[\],-]*\d[\w.\[\],-]*$)"_s);
    if (line.contains(jobsWithBars)) {
        return u"JOBID|NAME|USER|STATE|NODES|NODELIST|REASON"_s;
    }
    if (line.contains(plainJobs)) {
        return u"JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)"_s;
    }
    if (const QRegularExpressionMatch match = nodeWithMark.match(line); isNodeState(match.captured(2))) {
        return u"NODELIST%1STATE"_s.arg(match.captured(1));
    }
    const QStringList cells = line.simplified().split(u' ', Qt::SkipEmptyParts);
    if (cells.size() == 6 && isNodeState(cells[4]) && cells[3].front().isDigit()) {
        return u"PARTITION AVAIL TIMELIMIT NODES STATE NODELIST"_s;
    }
    if (cells.size() == 4 && isNodeState(cells[3]) && cells[1] == u"1") {
        return u"NODELIST NODES PARTITION STATE"_s;
    }
    return cells.size() >= 2 && cells[0].contains(numbered) && isNodeState(cells[1]) ? u"NODELIST STATE REASON"_s
                                                                                     : QString();
}

} // namespace

bool hasNeededColumns(const ListingHeading& heading)
{
    const bool describesNodes = heading.has(u"REASON") || heading.has(u"PARTITION") || heading.has(u"GRES");
    return heading.nodesColumn() >= 0 && (heading.stateColumn() >= 0 || (!heading.listsJobs() && describesNodes));
}

std::optional<ListingHeading> listingHeadingIn(const QString& line)
{
    std::optional<ListingHeading> heading = ListingHeading::parse(line);
    if (!heading || heading->has(u"RACK")) {
        return std::nullopt;
    }
    const auto known = std::ranges::count_if(heading->columns, [](const ListingColumn& column) {
        static const QStringList usual =
            u"JOBID PARTITION NODELIST NODELIST(REASON) HOSTNAMES AVAIL TIMELIMIT NODES STATE ST CPUS MEMORY GRES USER"_s
                .split(u' ');
        return usual.contains(column.name);
    });
    // A table of the user's own jobs names their nodes, and needs no state.
    const bool isSlurms =
        heading->usesOnlyBlanks() ? known >= 2 : known >= 3 && (!heading->listsJobs() || heading->nodesColumn() < 0);
    return hasNeededColumns(*heading) || isSlurms ? heading : std::nullopt;
}

QStringList listingLinesOf(QString text)
{
    return text.replace(u"\\t"_s, u"\t"_s).split(u'\n');
}

std::optional<FoundListing> findListing(const QStringList& lines)
{
    constexpr qsizetype longestPreamble = 8;
    for (int index = 0; index < std::min(lines.size(), longestPreamble); ++index) {
        const QString guessed = guessHeading(lines[index]);
        if (std::optional<ListingHeading> heading = listingHeadingIn(guessed.isEmpty() ? lines[index] : guessed)) {
            return FoundListing{std::move(*heading), index};
        }
    }
    return std::nullopt;
}

} // namespace rackwright
