// The tables that sinfo and squeue print.

#include "core/base/tr.h"
#include "importers/slurm/state.h"

#include <QRegularExpression>

namespace rackwright {
namespace {

struct TableShape {
    QStringList columns;
    bool usesBars = false;
    int firstRow = 0; // the index of its line

    [[nodiscard]] bool listsJobs() const { return columns.contains(u"JOBID"); }
};

QStringList splitCells(const QString& line, bool usesBars)
{
    return usesBars ? line.trimmed().split(u'|') : line.simplified().split(u' ', Qt::SkipEmptyParts);
}

/// The columns of listings without a heading, in the forms that are commonly saved.
QString guessHeading(const QString& line)
{
    static const QRegularExpression jobsWithBars(uR"(^\d[^|]*\|.*\|[^|]*\| *[A-Z_]+ *\| *\d+ *\|[^|]*\|[^|]*$)"_s);
    static const QRegularExpression plainJobs(
        uR"(^\s*\d\S*\s+\S+\s+.+\s+\S+\s+[A-Z]{1,2}\s+[\d:-]+:\d\d\s+\d+\s+\S)"_s);
    const QStringList cells = splitCells(line, false);
    if (line.contains(jobsWithBars)) {
        return u"JOBID|NAME|USER|STATE|NODES|NODELIST|REASON"_s;
    }
    if (line.contains(plainJobs)) {
        return u"JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)"_s;
    }
    if (cells.size() == 6 && isNodeState(cells[4]) && cells[3].front().isDigit()) {
        return u"PARTITION AVAIL TIMELIMIT NODES STATE NODELIST"_s;
    }
    if (cells.size() == 4 && isNodeState(cells[3]) && cells[1] == u"1") {
        return u"NODELIST NODES PARTITION STATE"_s;
    }
    static const QRegularExpression numbered(uR"(^[\w.\[\],-]*\d[\w.\[\],-]*$)"_s);
    return cells.size() >= 2 && cells[0].contains(numbered) && isNodeState(cells[1]) ? u"NODELIST STATE REASON"_s
                                                                                     : QString();
}

/// A date or a prompt may come first.
std::optional<TableShape> findTable(const QStringList& lines)
{
    constexpr qsizetype longestPreamble = 8;
    for (int index = 0; index < std::min(lines.size(), longestPreamble); ++index) {
        const QString guessed = guessHeading(lines[index]);
        const QString heading = guessed.isEmpty() ? lines[index] : guessed;
        TableShape shape{{}, heading.contains(u'|'), guessed.isEmpty() ? index + 1 : index};
        for (const QString& column : splitCells(heading, shape.usesBars)) {
            shape.columns.push_back(
                column.trimmed() == u"HOSTNAMES" && !heading.contains(u"NODELIST") ? u"NODELIST"_s : column.trimmed());
        }
        const bool hasState = shape.columns.contains(u"STATE") || shape.columns.contains(u"ST");
        const bool namesNodes = shape.columns.contains(u"NODELIST") || shape.columns.contains(u"NODELIST(REASON)");
        if (namesNodes
            && (hasState
                || (!shape.listsJobs()
                    && (shape.columns.contains(u"REASON") || shape.columns.contains(u"PARTITION"))))) {
            return shape;
        }
    }
    return std::nullopt;
}

class TableReader {
public:
    TableReader(TableShape shape, FragmentBuilder& builder)
        : m_shape(std::move(shape))
        , m_builder(builder)
    {
    }

    void readRow(const QString& line)
    {
        static const QRegularExpression prompt(uR"(^\s*(\[[^\]]*\]|\S*)[$#>](\s|$))"_s);
        const bool fits = align(line);
        // A reason such as "RMA# 4471" starts like a prompt, but only a row has a state, a time or a count in its
        // place.
        const bool isRow =
            fits
            && (isNodeState(cell(u"STATE")) || QDateTime::fromString(cell(u"TIMESTAMP"), Qt::ISODate).isValid()
                || cell(u"NODES").toInt() > 0);
        if (line.trimmed().isEmpty() || (line.contains(prompt) && !isRow)) {
            return;
        }
        if (!fits) {
            m_builder.report(Severity::Error, u"damaged-line"_s,
                             Tr::say("this line does not fit the columns %1; save the output again, whole")
                                 .arg(excerpt(m_shape.columns.join(u' '), 80)));
        } else if (m_shape.listsJobs()) {
            readJob();
        } else {
            readNodes();
        }
    }

private:
    /// One column is free text and takes the words that are left over. Only nodes, a reason or a reservation can be
    /// absent.
    bool align(const QString& line)
    {
        static const QRegularExpression waitReason(uR"(\s\((?!null\)\s+\S).*\)\s*$)"_s);
        const bool endsInReason =
            m_shape.listsJobs() && !m_shape.usesBars && m_shape.columns.last() == u"NODELIST(REASON)";
        static const QRegularExpression beforeReason(uR"(\s\d+\s+(?:\S+\s+)?\()"_s);
        const qsizetype count = std::max<qsizetype>(0, line.lastIndexOf(beforeReason));
        const qsizetype reasonStart = endsInReason ? line.indexOf(waitReason, count) : -1;
        m_cells = splitCells(reasonStart < 0 ? line : line.first(reasonStart) + u" ()"_s, m_shape.usesBars);
        const qsizetype freeText = m_shape.columns.indexOf(m_shape.listsJobs() ? u"NAME"_s : u"REASON"_s);
        while (m_cells.size() > m_shape.columns.size() && freeText >= 0) {
            m_cells[freeText] += (m_shape.usesBars ? u'|' : u' ') + m_cells.takeAt(freeText + 1);
        }
        if (const qsizetype reservation = m_shape.columns.indexOf(u"RESERVATION");
            reservation >= 0 && reservation <= m_cells.size() && m_cells.size() < m_shape.columns.size()
            && !m_shape.usesBars) {
            m_cells.insert(reservation, {});
        }
        if (m_cells.size() + 1 == m_shape.columns.size() && !m_shape.usesBars) {
            const bool hasNoNodes = m_cells.contains(u"PD") || m_cells.contains(u"PENDING") || m_cells.contains(u"n/a");
            const qsizetype mayBeBlank = m_shape.listsJobs() ? -1 : freeText;
            const qsizetype absent = hasNoNodes ? m_shape.columns.indexOf(u"NODELIST") : mayBeBlank;
            if (absent >= 0) {
                m_cells.insert(absent, {});
            }
        }
        return m_cells.size() == m_shape.columns.size();
    }

    [[nodiscard]] QString cell(QStringView column) const
    {
        return m_cells.value(m_shape.columns.indexOf(column)).trimmed();
    }
    [[nodiscard]] QString either(QStringView first, QStringView second) const
    {
        return cell(first).isEmpty() ? cell(second) : cell(first);
    }

    /// A narrow column, or a cut, can shorten a host list into another that is well formed.
    void checkCount(int listed)
    {
        if (const int stated = cell(u"NODES").toInt(); stated > 0 && listed != stated && !m_builder.hasFailed()) {
            m_builder.report(
                Severity::Error, u"cut-short"_s,
                Tr::say("the line counts %1 nodes but names %2; save the output again without a column width")
                    .arg(stated)
                    .arg(listed));
        }
    }

    void readJob()
    {
        const JobRequest request{.nodes = cell(u"NODES").toInt(),
                                 .segment = cell(u"SEGMENT_SIZE").toInt(),
                                 .exclusiveTopology = cell(u"EXCLUSIVE") == u"TOPO",
                                 .switches = cell(u"REQ_SWITCH").toInt(),
                                 .nodeList = m_builder.expand(cell(u"REQ_NODES")),
                                 .exclude = m_builder.expand(cell(u"EXC_NODES")),
                                 .partition = cell(u"PARTITION")};
        const QString hosts = either(u"NODELIST", u"NODELIST(REASON)");
        const QString state = either(u"STATE", u"ST");
        addListedJob(m_builder, {cell(u"JOBID"), cell(u"NAME"), cell(u"USER"), state,
                                 hosts.startsWith(u'(') ? QString() : hosts, request});
        if (state == u"R" || state == u"RUNNING") {
            checkCount(countOf(m_builder.expand(hosts)));
        }
    }

    void readNodes()
    {
        const NodeList nodes = m_builder.nodesIn(cell(u"NODELIST"));
        checkCount(countOf(nodes));
        if (!cell(u"PARTITION").isEmpty()) {
            Partition& partition = partitionNamed(m_builder, cell(u"PARTITION"));
            partition.nodes.insert(partition.nodes.end(), nodes.begin(), nodes.end());
            partition.maxMinutes = minutesOrZero(cell(u"TIMELIMIT"));
            setPartitionState(partition, cell(u"AVAIL"));
        }
        // sinfo -R has no state column, and lists only nodes that are out of service.
        const QString state =
            m_shape.columns.contains(u"STATE") || !m_shape.columns.contains(u"REASON") ? cell(u"STATE") : u"down"_s;
        if (!nodes.empty() && !state.isEmpty()) {
            addNodeState(m_builder, nodes, state, cell(u"REASON"));
        }
        if (m_shape.columns.contains(u"GRES")) {
            addNodeHardware(m_builder, nodes,
                            {cell(u"GRES"), cell(u"S:C:T").section(u':', 0, 0).toInt(),
                             cell(u"S:C:T").section(u':', 1, 1).toInt(), cell(u"MEMORY").toLongLong()});
        }
    }

    TableShape m_shape;
    FragmentBuilder& m_builder;
    QStringList m_cells;
};

Result<Fragment> readTable(QByteArrayView text, const ImportContext& context)
{
    FragmentBuilder builder(context);
    const QStringList lines = QString::fromUtf8(text).split(u'\n');
    const TableShape shape = findTable(lines).value_or(TableShape());
    TableReader reader(shape, builder);
    for (int index = shape.firstRow; index < lines.size() && !builder.hasFailed(); ++index) {
        builder.setPlace(index + 1);
        reader.readRow(lines[index]);
    }
    if (!shape.columns.contains(u"SEGMENT_SIZE") && !std::ranges::all_of(builder.scenario().jobs, &Job::isPlaced)) {
        builder.setPlace(0);
        builder.report(
            Severity::Note, u"options-unknown"_s,
            Tr::say(
                "this listing does not show options such as --segment, so waiting jobs are previewed without them; scontrol show jobs has them"));
    }
    if (!shape.listsJobs() && !shape.columns.contains(u"STATE") && !shape.columns.contains(u"REASON")) {
        builder.setPlace(0);
        builder.report(
            Severity::Warning, u"no-states"_s,
            Tr::say("this listing gives no node's state, so all count as free; save the output of plain sinfo"));
    }
    return builder.finish(&slurmStateKind);
}

} // namespace

extern const Importer slurmTableImporter{
    u"slurm-table",   &slurmStateKind,
    Medium::Terminal, [](QByteArrayView text) { return findTable(headOf(text).split(u'\n')).has_value(); },
    readTable,
};

} // namespace rackwright
