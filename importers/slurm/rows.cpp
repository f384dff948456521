#include "importers/slurm/rows.h"

#include "core/base/ids.h"
#include "core/base/tr.h"
#include "importers/slurm/statewords.h"

#include <algorithm>

namespace rackwright {
namespace {

using CellContent = RowSplitter::Content;
using CellRule = RowSplitter::Rule;

CellRule ruleFor(const ListingHeading& heading, int index)
{
    const QString& name = heading.columns[index].name;
    const auto holdsAnyOf = [&heading](QStringView characters) {
        return std::ranges::any_of(characters, [&heading](QChar each) { return heading.marks.contains(each); });
    };
    const auto isOneOf = [&name](QStringView names) { return names.split(u' ').contains(name); };
    if (isOneOf(u"STATE ST STATECOMPLETE")) {
        return {.content = heading.listsJobs() ? CellContent::JobState : CellContent::NodeState, .matters = true};
    }
    if (isOneOf(u"NODELIST NODELIST(REASON) HOSTNAMES")) {
        return {.content = CellContent::Hosts, .spans = holdsAnyOf(u","), .matters = true};
    }
    if (name == u"NODES") {
        return {.content = CellContent::Count, .matters = true};
    }
    if (name == u"REASON" && heading.listsJobs()) {
        return {.content = CellContent::Text, .spans = holdsAnyOf(u" ,:")};
    }
    if (isOneOf(u"NAME COMMAND WORK_DIR")) {
        return {.content = CellContent::Text, .spans = true};
    }
    if (isOneOf(u"REASON EXTRA") || name.endsWith(u"COMMENT")) {
        return {.content = CellContent::Text, .spans = true, .mayBeBlank = true};
    }
    if (name == u"TIMESTAMP" || name.endsWith(u"_TIME")) { // SLURM_TIME_FORMAT may give it blanks
        return {.content = CellContent::Time, .spans = holdsAnyOf(u" :")};
    }
    if (name.startsWith(u"TIME") || isOneOf(u"S:C:T DEFAULTTIME")) {
        return {.content = CellContent::Time, .spans = holdsAnyOf(u":")};
    }
    if (name.startsWith(u"GRES") || name.startsWith(u"TRES") || name == u"DEPENDENCY") {
        return {.spans = holdsAnyOf(u",:"), .matters = name == u"GRES"};
    }
    if (name == u"PARTITION") {
        return {.spans = heading.listsJobs() && holdsAnyOf(u","), .matters = true};
    }
    const bool isList = name.startsWith(u"AVAIL_") || name.startsWith(u"ACTIVE_") || name.endsWith(u"NODES")
                        || isOneOf(u"FEATURES GROUPS");
    return {.spans = isList && holdsAnyOf(u","), .mayBeBlank = isOneOf(u"RESERVATION REQ_NODES EXC_NODES")};
}

struct LineSpan {
    qsizetype start = 0;
    qsizetype end = 0;

    [[nodiscard]] bool isEmpty() const { return start >= end; }
};

using LineSpans = std::vector<LineSpan>;

/// Finds where the cells of one line are.
class RowFitter {
public:
    RowFitter(const ListingHeading& heading, const std::vector<CellRule>& rules, const QString& line,
              RowSplitter::States states)
        : m_heading(heading)
        , m_rules(rules)
        , m_line(line)
        , m_states(states)
        , m_count(countOf(rules))
    {
    }

    LineSpans run()
    {
        if (m_heading.isPadded && m_heading.usesOnlyBlanks()) {
            for (const bool alignsLeft : {true, false}) {
                if (LineSpans cells = byPosition(alignsLeft); !cells.empty()) {
                    return cells;
                }
            }
        }
        findPieces();
        LineSpans cells = m_pieces;
        while (countOf(cells) > m_count && cells.back().isEmpty()) { // after a mark that ends the line
            cells.pop_back();
        }
        if (countOf(cells) == m_count && allFit(cells)) {
            return cells;
        }
        // That mark may instead precede a blank cell.
        const LineSpans all = std::exchange(m_pieces, cells);
        cells = bySearch();
        m_pieces = all;
        return cells.empty() ? bySearch() : cells;
    }

    [[nodiscard]] QStringView textOf(LineSpan span) const
    {
        return span.isEmpty() ? QStringView() : QStringView(m_line).sliced(span.start, span.end - span.start);
    }

private:
    [[nodiscard]] LineSpan trimmed(qsizetype start, qsizetype end) const
    {
        end = std::min(end, m_line.size());
        while (start < end && m_line[start].isSpace()) {
            ++start;
        }
        while (start < end && m_line[end - 1].isSpace()) {
            --end;
        }
        return {start, end};
    }

    [[nodiscard]] bool isState(CellContent content, QStringView text) const
    {
        if (m_states == RowSplitter::States::Any) {
            return text.isEmpty() || text == u"?" || text.front().isLetter();
        }
        return content == CellContent::JobState ? jobPhaseOf(text.toString()).has_value()
                                                : text == u"n/a" || availabilityOf(text.toString());
    }

    /// Whether a cell of the column can start with this.
    [[nodiscard]] bool fits(int column, QStringView text) const
    {
        const CellContent content = m_rules[column].content;
        if (content == CellContent::Text || (content == CellContent::Hosts && text.startsWith(u'('))) {
            return true;
        }
        if (m_heading.marks.contains(u' ') && text.contains(u' ') && !m_rules[column].spans) {
            return false;
        }
        switch (content) {
        case CellContent::NodeState:
        case CellContent::JobState:
            return isState(content, text);
        case CellContent::Count:
            return !text.isEmpty() && text.front().isDigit();
        case CellContent::Time:
            return m_states == RowSplitter::States::Any || (!text.isEmpty() && text.front().isLetterOrNumber());
        case CellContent::Hosts:
            return text == u"n/a" || std::ranges::all_of(text, [](QChar each) {
                       return each.isLetterOrNumber() || QStringView(u"[],-._+").contains(each);
                   });
        default:
            return true;
        }
    }

    [[nodiscard]] bool allFit(const LineSpans& cells) const
    {
        for (int column = 0; column < m_count; ++column) {
            if (!fits(column, textOf(cells[column]))) {
                return false;
            }
        }
        return true;
    }

    /// For columns that all have a width and one alignment. Only there can cells touch.
    [[nodiscard]] LineSpans byPosition(bool alignsLeft) const
    {
        LineSpans cells;
        qsizetype from = 0;
        for (int index = 0; index < m_count; ++index) {
            const ListingColumn& column = m_heading.columns[index];
            const bool isLast = index + 1 == m_count;
            const qsizetype border = alignsLeft ? column.roomEnd : column.end;
            const LineSpan cell = trimmed(from, isLast ? m_line.size() : border);
            const bool isAligned = alignsLeft ? cell.start == column.start : cell.end == column.end || isLast;
            const bool touches = !isLast && cell.end == border && border < m_line.size() && m_line[border] != u' ';
            const bool mayLackText =
                m_rules[index].mayBeBlank || m_rules[index].content == CellContent::Hosts || from < m_line.size();
            if ((cell.isEmpty() ? !mayLackText : !isAligned) || (touches && column.roomEnd - column.end < 2)) {
                return {};
            }
            cells.push_back(cell);
            from = border;
        }
        return allFit(cells) ? cells : LineSpans();
    }

    void findPieces()
    {
        const bool usesBlanks = m_heading.marks.contains(u' ');
        qsizetype from = 0;
        for (const QRegularExpressionMatch& match : m_heading.breaks.globalMatch(m_line)) {
            if (match.capturedStart() > 0 || !(m_heading.startsWithMark || usesBlanks)) {
                m_pieces.push_back(trimmed(from, match.capturedStart()));
            }
            from = match.capturedEnd();
        }
        if (from < m_line.size() || !usesBlanks) {
            m_pieces.push_back(trimmed(from, m_line.size()));
        }
    }

    /// An empty partition has no nodes, and nor has a job that does not run.
    [[nodiscard]] bool mayLackNodes() const
    {
        return std::ranges::any_of(m_pieces, [this](LineSpan piece) {
            return m_heading.listsJobs()
                       ? jobPhaseOf(textOf(piece).toString()).value_or(JobPhase::Holding) < JobPhase::Suspended
                       : textOf(piece) == u"n/a";
        });
    }

    /// The fewest and the most pieces that the column's cell can have from this one on.
    [[nodiscard]] std::pair<int, int> lengthsAt(int column, int piece) const
    {
        const CellRule& rule = m_rules[column];
        const bool isHosts = rule.content == CellContent::Hosts;
        const int fewest = m_heading.marks.contains(u' ') && (rule.mayBeBlank || (isHosts && m_mayLackNodes)) ? 0 : 1;
        if (piece == countOf(m_pieces) || !fits(column, textOf(m_pieces[piece]))) {
            return {fewest, 0};
        }
        const bool isReason = m_heading.columns[column].name.endsWith(u')') && textOf(m_pieces[piece]).startsWith(u'(');
        return {fewest, rule.spans || (isHosts && isReason) ? countOf(m_pieces) - piece : 1};
    }

    /// Shares the pieces out among the columns, and takes the result only if no other way changes what matters.
    LineSpans bySearch()
    {
        constexpr qsizetype largestSearch = 1 << 20;
        const int pieces = countOf(m_pieces);
        if (qsizetype{pieces} * m_count > largestSearch) {
            return {};
        }
        m_mayLackNodes = mayLackNodes();
        m_nextStart.assign(m_rules.size() + 1, std::vector(m_pieces.size() + 2, pieces + 1));
        std::fill_n(m_nextStart.back().begin(), pieces + 1, pieces);
        for (int column = m_count - 1; column >= 0; --column) {
            for (int piece = pieces; piece >= 0; --piece) {
                const auto [fewest, most] = lengthsAt(column, piece);
                const bool canStart = m_nextStart[column + 1][piece + fewest] <= piece + most;
                m_nextStart[column][piece] = canStart ? piece : m_nextStart[column][piece + 1];
            }
        }
        if (m_nextStart[0][0] != 0) {
            return {};
        }
        const LineSpans shortest = shareOut([](const CellRule&) { return 0; });
        const LineSpans longest = shareOut([pieces](const CellRule&) { return pieces; });
        for (int column = 0; column < m_count; ++column) {
            const bool isMoot = m_rules[column].content == CellContent::Hosts && m_mayLackNodes;
            if (m_rules[column].matters && !isMoot && textOf(shortest[column]) != textOf(longest[column])) {
                return {};
            }
        }
        return shareOut([pieces](const CellRule& rule) { return rule.content == CellContent::Text ? pieces : 1; });
    }

    /// Gives each cell the most pieces that it can have up to its wish, or else the fewest.
    template <typename Wish>
    [[nodiscard]] LineSpans shareOut(Wish wishOf) const
    {
        LineSpans cells;
        for (int column = 0, piece = 0; column < m_count; ++column) {
            const std::vector<int>& nextStart = m_nextStart[column + 1];
            const auto [fewest, most] = lengthsAt(column, piece);
            const int wished = piece + std::min(most, wishOf(m_rules[column]));
            int end = nextStart[piece + fewest];
            while (nextStart[end + 1] <= wished) {
                end = nextStart[end + 1];
            }
            cells.push_back(end == piece ? LineSpan() : LineSpan{m_pieces[piece].start, m_pieces[end - 1].end});
            piece = end;
        }
        return cells;
    }

    const ListingHeading& m_heading;
    const std::vector<CellRule>& m_rules;
    const QString& m_line;
    RowSplitter::States m_states;
    int m_count;
    LineSpans m_pieces; // what stands between the marks
    bool m_mayLackNodes = false;
    /// By column and piece: the first piece, from that one on, with which the column can start a whole row's end.
    std::vector<std::vector<int>> m_nextStart;
};

/// A column shows its width by the padding of its heading, and the row must follow the heading at that place.
CellFill fillOf(const ListingHeading& heading, const LineSpans& cells, int index)
{
    const ListingColumn& column = heading.columns[index];
    const LineSpan cell = cells[index];
    const bool isLast = index + 1 == countOf(cells);
    const auto fill = [&](qsizetype room, bool hasNeighbour) {
        const qsizetype spare = room - (cell.end - cell.start);
        // Widths are mostly round, so a room of 20 is -O's, and one of 21 is %20 with a blank.
        const bool endsAtBlank = spare == 1 && hasNeighbour && heading.usesOnlyBlanks() && room % 10 != 0;
        if (spare == 0) {
            return CellFill::Wholly;
        }
        return endsAtBlank ? CellFill::ToTheBlank : CellFill::Partly;
    };
    const bool followsNext = isLast || !heading.usesOnlyBlanks() || cells[index + 1].isEmpty()
                             || cells[index + 1].start == heading.columns[index + 1].start;
    if (cell.start == column.start && column.roomEnd - column.end >= 2 && followsNext) {
        return fill(column.roomEnd - column.start, !isLast);
    }
    const bool followsLast =
        index == 0 || !heading.usesOnlyBlanks() || cells[index - 1].end == heading.columns[index - 1].end;
    if (cell.end == column.end && column.start - column.roomStart >= 2 && followsLast) {
        return fill(column.end - column.roomStart, index > 0);
    }
    return CellFill::Partly;
}

} // namespace

RowSplitter::RowSplitter(ListingHeading heading)
    : m_heading(std::move(heading))
{
    for (int index = 0; index < countOf(m_heading.columns); ++index) {
        m_rules.push_back(ruleFor(m_heading, index));
    }
}

std::vector<ListingCell> RowSplitter::split(const QString& line, States states) const
{
    RowFitter fitter(m_heading, m_rules, line, states);
    const LineSpans spans = fitter.run();
    std::vector<ListingCell> cells;
    cells.reserve(spans.size());
    for (int index = 0; index < countOf(spans); ++index) {
        cells.push_back({fitter.textOf(spans[index]).toString(), fillOf(m_heading, spans, index)});
    }
    return cells;
}

} // namespace rackwright
