#include "importers/workloads/traces.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/model/jobrequest.h"
#include "importers/workloads/rows.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace rackwright::sim {
namespace {

constexpr qint64 mostNodes = 10'000'000;

/// Adds it if its figures are sound. Without a limit, a job is planned by its duration.
void addTask(Rows& rows, std::vector<Task>& tasks, const QString& id,
             const std::array<std::optional<qint64>, 5>& figures)
{
    const auto& [submit, duration, limit, nodes, segment] = figures;
    if (!submit || !duration || !limit || !nodes || !segment) {
        rows.skip(Tr::tr("a time is missing, negative or no number, or a count is no whole number"));
    } else if (*duration == 0 || *nodes == 0) {
        rows.skip(Tr::tr("the job did not run"));
    } else {
        tasks.push_back({id.isEmpty() ? QString::number(tasks.size() + 1) : id, *submit, *duration,
                         *limit > 0 ? *limit : *duration, static_cast<int>(*nodes), static_cast<int>(*segment)});
    }
}

std::vector<Task> readOwn(Rows& rows)
{
    std::vector<Task> tasks;
    while (rows.next()) {
        addTask(rows, tasks, rows.text(u"jobid|job|id"_s),
                {rows.seconds(u"submits"_s, 100 * longestTime), rows.seconds(u"durations"_s, longestTime),
                 rows.seconds(u"limits"_s, longestTime, 0), rows.number(u"nodes"_s, mostNodes),
                 rows.number(u"segment"_s, mostNodes, 0)});
    }
    const Seconds first = tasks.empty() ? 0 : std::ranges::min(tasks, {}, &Task::submit).submit;
    for (Task& task : tasks) { // such times count from 1970
        task.submit = std::min(longestTime, task.submit - (first >= longestTime ? first : 0));
    }
    if (std::ranges::all_of(tasks, [](const Task& task) { return task.id.toLongLong() > 0 || task.id == u"0"; })) {
        std::ranges::stable_sort(tasks, {}, [](const Task& task) { return task.id.toLongLong(); });
    } else {
        std::ranges::stable_sort(tasks, {}, &Task::submit);
    }
    return tasks;
}

std::vector<Task> fromFirstSubmit(std::vector<Task> tasks)
{
    std::ranges::stable_sort(tasks, {}, &Task::submit);
    const Seconds first = tasks.empty() ? 0 : tasks.front().submit;
    for (Task& task : tasks) {
        task.submit = std::min(longestTime, task.submit - first);
    }
    return tasks;
}

/// sacct's [DAYS-][HH:]MM:SS.
std::optional<qint64> spanOf(const QString& text)
{
    static const QRegularExpression pattern(uR"(^(?:(\d{1,4})-)?(?:(\d{1,4}):)?(\d\d?):(\d\d)$)"_s);
    const QRegularExpressionMatch match = pattern.match(text);
    const auto part = [&match](int index) { return match.captured(index).toLongLong(); };
    return match.hasMatch() ? std::optional(part(1) * day + part(2) * hour + part(3) * 60 + part(4)) : std::nullopt;
}

/// As UTC, so that the result does not depend on where it is read.
std::optional<qint64> momentOf(const QString& text)
{
    if (const qint64 sinceEpoch = text.toLongLong(); sinceEpoch > 0) {
        return std::min(sinceEpoch, 100 * longestTime);
    }
    const QDateTime time = QDateTime::fromString(text + u'Z', Qt::ISODate);
    return time.isValid() ? std::optional(time.toSecsSinceEpoch()) : std::nullopt;
}

std::optional<qint64> elapsedOf(const Rows& rows)
{
    if (rows.has(u"elapsedraw|elapsed"_s)) {
        return rows.has(u"elapsedraw"_s) ? rows.number(u"elapsedraw"_s, longestTime) : spanOf(rows.text(u"elapsed"_s));
    }
    const std::optional<qint64> start = momentOf(rows.text(u"start"_s));
    const std::optional<qint64> end = momentOf(rows.text(u"end"_s));
    return start && end ? std::clamp<qint64>(*end - *start, 0, longestTime) : 0;
}

/// sacct's K is 1,024.
std::optional<qint64> thousandsOf(const QString& text)
{
    const double count = text.toDouble() * 1024;
    return count >= 0 && count <= mostNodes ? std::optional(qRound64(count)) : std::nullopt;
}

std::vector<Task> readAccounting(Rows& rows)
{
    std::vector<Task> tasks;
    while (rows.next()) {
        const QString id = rows.text(u"jobid|jobidraw"_s);
        if (id.contains(u'.')) {
            continue; // a step
        }
        if (const QString state = rows.text(u"state"_s); state == u"RUNNING" || state == u"SUSPENDED") {
            rows.skip(Tr::tr("the job has not ended, so its duration is unknown"));
            continue;
        }
        if (!momentOf(rows.text(u"submit"_s))) { // 02/01 could be either month
            rows.skip(Tr::tr("Submit is not written like 2026-01-31T10:00:00"));
            continue;
        }
        const QString count = rows.text(u"nnodes|allocnodes"_s);
        const std::optional<qint64> nodes =
            count.endsWith(u'K') ? thousandsOf(count.chopped(1)) : rows.number(u"nnodes|allocnodes"_s, mostNodes);
        const qint64 limit = spanOf(rows.text(u"timelimit"_s))
                                 .value_or(60 * rows.number(u"timelimitraw"_s, longestTime / 60).value_or(0));
        addTask(rows, tasks, id,
                {momentOf(rows.text(u"submit"_s)), elapsedOf(rows), limit, nodes,
                 rows.number(u"segmentsize"_s, mostNodes).value_or(0)});
    }
    return fromFirstSubmit(std::move(tasks));
}

/// sacct without --parsable rules its columns with dashes.
QByteArray withBars(const QByteArray& text)
{
    static const QRegularExpression rule(u"^-+( -+)+ *$"_s, QRegularExpression::MultilineOption);
    const QString dashes = rule.match(QString::fromUtf8(text.left(8192))).captured();
    if (dashes.isEmpty()) {
        return text;
    }
    QStringList lines = QString::fromUtf8(text).split(u'\n');
    for (QString& line : lines) {
        line = line == dashes ? QString() : line.replace(u'|', u' ');
        for (qsizetype at = 0; at < std::min(line.size(), dashes.size()); ++at) {
            line[at] = dashes[at] == u' ' ? QChar(u'|') : line.at(at);
        }
    }
    return lines.join(u'\n').toUtf8();
}

/// Without a heading, in the order of fields that Open XDMoD asks sacct for.
std::optional<Rows> xdmodRows(const QString& text, const QString& path)
{
    const QStringList first = text.trimmed().section(u'\n', 0, 0).split(u'|');
    const auto submit =
        std::ranges::find_if(first, [](const QString& cell) { return cell.contains(u'T') && momentOf(cell); });
    if (submit - first.begin() < 2 || first.end() - submit < 15) {
        return std::nullopt;
    }
    const QStringList rest =
        u"submit eligible start end elapsed exitcode state nnodes ncpus reqcpus reqmem reqtres alloctres timelimit"_s
            .split(u' ');
    return Rows(path, QStringList{u"jobid"_s} + QStringList(submit - first.begin() - 1) + rest,
                splitCsv(QString(text).remove(u'"'), u'|'));
}

std::optional<Rows> swfRows(const QString& text, const QString& path)
{
    constexpr int swfFields = 18;
    std::vector<CsvRow> rows;
    int number = 0;
    for (const QString& line : text.split(u'\n')) {
        if (++number; !line.trimmed().isEmpty() && !line.trimmed().startsWith(u';')) {
            rows.push_back({line.simplified().split(u' '), number});
        }
    }
    if (rows.empty() || rows.front().cells.size() != swfFields) {
        return std::nullopt;
    }
    return Rows(path, u"id submit wait run allocated cpu memory requested limit"_s.split(u' '), std::move(rows));
}

int coresInHeader(const QString& text)
{
    const auto figure = [&text](const QString& key) {
        return QRegularExpression(uR"(;\s*%1:\s*(\d+))"_s.arg(key)).match(text).captured(1).toInt();
    };
    return figure(u"MaxNodes"_s) > 0 ? figure(u"MaxProcs"_s) / figure(u"MaxNodes"_s) : 0;
}

std::vector<Task> readSwf(Rows& rows, int coresPerNode)
{
    std::vector<Task> tasks;
    while (rows.next()) { // -1 is unknown
        const qint64 cores =
            rows.number(u"allocated"_s, mostNodes).value_or(rows.number(u"requested"_s, mostNodes).value_or(0));
        addTask(rows, tasks, rows.text(u"id"_s),
                {rows.seconds(u"submit"_s, 100 * longestTime), rows.seconds(u"run"_s, longestTime),
                 rows.seconds(u"limit"_s, longestTime).value_or(0), (cores + coresPerNode - 1) / coresPerNode, 0});
    }
    return fromFirstSubmit(std::move(tasks));
}

} // namespace

Result<Workload> readWorkload(const QByteArray& bytes, const QString& path, int coresPerNode)
{
    const auto finish = [&path](std::vector<Task> tasks, const Rows& rows, Findings findings = {}) {
        append(findings, rows.findings(tasks.size()));
        return Result<Workload>{tasks.empty() ? std::nullopt
                                              : std::optional(Workload{QFileInfo(path).fileName(), std::move(tasks)}),
                                findings};
    };
    if (std::optional<Rows> rows = Rows::under(bytes, path, {u"submits"_s, u"nodes"_s, u"durations"_s})) {
        return finish(readOwn(*rows), *rows);
    }
    const QString text = QString::fromUtf8(bytes);
    std::optional<Rows> accounting = Rows::under(withBars(repairPaste({bytes})), path,
                                                 {u"submit"_s, u"nnodes|allocnodes"_s, u"elapsedraw|elapsed|end"_s});
    if (accounting = accounting ? std::move(accounting) : xdmodRows(text, path); accounting) {
        return finish(readAccounting(*accounting), *accounting);
    }
    if (std::optional<Rows> rows = swfRows(text, path)) {
        const int cores = coresPerNode > 0 ? coresPerNode : coresInHeader(text.left(1 << 16));
        const Finding guess{Severity::Note,
                            u"swf-cores"_s,
                            Tr::say("its header does not say how many processors a node has, so each counts as a node"),
                            {},
                            path};
        return finish(readSwf(*rows, std::max(1, cores)), *rows, cores > 0 ? Findings() : Findings{guess});
    }
    return {
        std::nullopt,
        {{Severity::Error,
          u"no-workload"_s,
          Tr::say(
              "this is no workload. Give CSV with job_id,submit_s,nodes,duration_s,limit_s,segment; SWF; or the output of sacct -XP -o JobID,Submit,Elapsed,Timelimit,NNodes,State"),
          {},
          path,
          1}}};
}

Result<std::vector<Failure>> readFailures(const QByteArray& bytes, const QString& path, const Topology& topology)
{
    std::optional<Rows> rows = Rows::under(bytes, path, {u"nodeindex|node"_s, u"downs"_s, u"ups"_s});
    if (!rows) {
        return {std::nullopt,
                {{Severity::Error,
                  u"no-failures"_s,
                  Tr::say("this is no list of failures. Give CSV with node_index (or node), down_s and up_s"),
                  {},
                  path,
                  1}}};
    }
    std::vector<Failure> failures;
    while (rows->next()) {
        const NodeId node =
            rows->has(u"nodeindex"_s)
                ? NodeId(static_cast<int>(rows->number(u"nodeindex"_s, topology.nodes.size() - 1).value_or(-1)))
                : topology.findNode(rows->text(u"node"_s));
        const std::optional<qint64> down = rows->seconds(u"downs"_s, longestTime);
        const std::optional<qint64> up = rows->seconds(u"ups"_s, longestTime, 2 * longestTime);
        if (node && down && up && *up > *down) {
            failures.push_back({node, *down, *up});
        } else {
            rows->skip(node ? Tr::tr("the times are no numbers, or the node is up before it is down")
                            : Tr::tr("the cluster has no such node"));
        }
    }
    return {std::move(failures), rows->findings(1)};
}

} // namespace rackwright::sim
