#include "app/cli/metrics.h"

#include "core/base/tr.h"
#include "core/compare/history.h"
#include "core/planning/measures.h"

#include <QFile>
#include <QFileInfo>
#include <algorithm>

namespace rackwright::cli {
namespace {

struct Series {
    QString labelValue;
    double value = 0;
};

QByteArray labelText(const QByteArray& name, const QString& value)
{
    return name + "=\"" + value.toUtf8().replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n") + '"';
}

/// Writes the metrics of one watch. The node exporter refuses equal series from two files, so each has a label
/// with its file's name.
class MetricWriter {
public:
    explicit MetricWriter(const QString& path)
        : m_ownLabel(labelText("watch", QFileInfo(path).completeBaseName()))
    {
    }

    [[nodiscard]] QByteArray family(const QByteArray& name, const QByteArray& help, const QByteArray& label,
                                    const std::vector<Series>& all) const
    {
        const QByteArray whole = "rackwright_" + name;
        QByteArray text = "# HELP " + whole + ' ' + help + "\n# TYPE " + whole
                          + (name.endsWith("_total") ? " counter\n" : " gauge\n");
        for (const Series& series : all) {
            const QByteArray labels =
                label.isEmpty() ? m_ownLabel : QByteArray(m_ownLabel + ',' + labelText(label, series.labelValue));
            text += whole + '{' + labels + "} " + QByteArray::number(series.value, 'g', 15) + '\n';
        }
        return text;
    }

    [[nodiscard]] QByteArray gauge(const QByteArray& name, const QByteArray& help, double value) const
    {
        return family(name, help, {}, {{{}, value}});
    }

private:
    QByteArray m_ownLabel;
};

double secondsOf(const QDateTime& time)
{
    return time.isValid() ? static_cast<double>(time.toSecsSinceEpoch()) : 0;
}

/// Nothing if no source gives a state, as zeros would read as an idle cluster.
QByteArray usageText(const MetricWriter& writer, const Cluster& cluster, const Scenario& scenario)
{
    const std::optional<UsageSample> use = sampleUsage(cluster, scenario);
    if (!use) {
        return {};
    }
    const Summary summary = summarise(cluster, scenario, use->segment, {});
    const int free = summary.nodes.free;
    QByteArray text =
        writer.family("nodes_by_state", "Nodes by their state.", "state",
                      {{u"free"_s, 1.0 * free},
                       {u"busy"_s, 1.0 * summary.census.nodes(Use::InUse)},
                       {u"blocked"_s, 1.0 * summary.census.nodes(Use::Blocked)},
                       {u"reserved"_s, 1.0 * summary.census.nodes(Use::Reserved)},
                       {u"down"_s, 1.0 * summary.census.nodes(Use::Down)},
                       {u"unknown"_s, 1.0 * summary.census.nodes(Use::Unknown)}})
        + writer.gauge("occupancy_ratio", "The share of GPUs in use or, if those are unknown, of nodes.",
                       use->occupancy())
        + writer.gauge("segment_nodes", "The segment size against which nodes count as stranded.", use->segment)
        + writer.gauge("stranded_nodes", "Free nodes that are left over when each domain is cut into segments.",
                       use->strandedNodes)
        + writer.gauge("fragmentation_ratio", "The share of free nodes that are stranded.",
                       1.0 * use->strandedNodes / std::max(1, free))
        + writer.gauge("largest_job_nodes", "The largest job that could start now, without segments.",
                       summary.largestPlain);
    if (use->gpus > 0) {
        text += writer.gauge("gpus", "GPUs in all.", use->gpus)
                + writer.gauge("busy_gpus", "GPUs in use.", use->busyGpus)
                + writer.gauge("stranded_gpus", "GPUs of stranded nodes.", use->strandedGpus);
    }
    return text;
}

} // namespace

Metrics::Metrics(QString path)
    : m_path(std::move(path))
{
    for (const QByteArray& line : contentsIfAny(m_path).split('\n')) {
        const QDateTime time = QDateTime::fromSecsSinceEpoch(line.mid(line.lastIndexOf(' ') + 1).toLongLong());
        m_lastSuccess = line.startsWith("rackwright_watch_last_success") ? time : m_lastSuccess;
        m_lastChange = line.startsWith("rackwright_watch_last_change") ? time : m_lastChange;
    }
}

Findings Metrics::record(const WatchRun& report, const QDateTime& time)
{
    if (m_path.isEmpty()) {
        return {};
    }
    note(report, time);
    const QByteArray earlier = contentsIfAny(m_path);
    const bool isOurs = earlier.startsWith("# HELP rackwright_");
    const Result<QString> written = replaceFile(m_path, text(), isOurs ? Backup::Skip : Backup::Keep);
    // On a full disk, one byte can still be changed in place.
    if (const qsizetype at = earlier.indexOf("\nrackwright_watch_ok"); !written.value && isOurs && at >= 0) {
        QFile file(m_path);
        if (!file.open(QIODevice::ReadWrite | QIODevice::Unbuffered) || !file.seek(earlier.indexOf('\n', at + 1) - 1)
            || !file.putChar('0')) {
            file.remove();
        }
    }
    return written.findings;
}

void Metrics::note(const WatchRun& report, const QDateTime& time)
{
    ++m_runs[report.result];
    m_isGood = report.isGood();
    m_lastRun = time;
    m_lastSuccess = m_isGood ? time : m_lastSuccess;
    m_lastChange = report.result == RunResult::Published ? time : m_lastChange;
    if (report.project.isEmpty()) {
        return;
    }
    const ClusterPtr cluster = report.project.cluster();
    const Findings open = report.project.openFindings();
    std::vector<Series> findings;
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
        findings.push_back(
            {severityKey(severity), static_cast<double>(std::ranges::count(open, severity, &Finding::severity))});
    }
    std::vector<Series> sources;
    for (const Source& source : cluster->topology.sources) {
        if (source.time.isValid() && std::ranges::count(sources, source.name, &Series::labelValue) == 0) {
            sources.push_back({source.name, secondsOf(source.time)});
        }
    }
    const MetricWriter writer(m_path);
    m_clusterText =
        writer.gauge("nodes", "Nodes that the sources list.", cluster->topology.nodes.size())
        + writer.family("findings", "Findings by severity.", "severity", findings)
        + writer.family("source_timestamp_seconds", "When each source recorded its facts.", "source", sources)
        + usageText(writer, *cluster, report.project.scenario());
}

QByteArray Metrics::text() const
{
    std::vector<Series> runs;
    for (int index = 0; index <= static_cast<int>(RunResult::CommandFailed); ++index) {
        const auto result = static_cast<RunResult>(index);
        runs.push_back({resultKey(result), m_runs.contains(result) ? 1.0 * m_runs.at(result) : 0});
    }
    const MetricWriter writer(m_path);
    return writer.gauge("watch_ok", "Whether the last run left the output current.", m_isGood ? 1 : 0)
           + writer.family("watch_runs_total", "Runs by their result.", "result", runs)
           + writer.gauge("watch_last_run_timestamp_seconds", "When the last run ended.", secondsOf(m_lastRun))
           + writer.gauge("watch_last_success_timestamp_seconds",
                          "When the output was last known to be current; 0 for never.", secondsOf(m_lastSuccess))
           + writer.gauge("watch_last_change_timestamp_seconds", "When a change was last published; 0 for never.",
                          secondsOf(m_lastChange))
           + m_clusterText;
}

} // namespace rackwright::cli
