#include "app/cli/commands.h"
#include "app/cli/jsonreports.h"
#include "core/analysis/checks.h"
#include "core/analysis/preview.h"
#include "core/model/quantity.h"
#include "core/model/tr.h"
#include "exporters/exporter.h"

namespace rackwright::cli {
namespace {

Findings allFindings(const OpenedCluster& opened)
{
    Findings findings = opened.sourceFindings;
    append(findings, checkTopology(opened.cluster->topology, opened.cluster->hierarchy));
    sortBySeverity(findings);
    return findings;
}

ExitStatus statusFor(const Findings& findings)
{
    return hasError(findings) ? ExitStatus::Faulty : ExitStatus::Done;
}

QString labelled(const QString& label, const QString& value)
{
    constexpr int labelWidth = 18;
    return label.leftJustified(labelWidth) + excerpt(value, countOf(value)) + u'\n';
}

QString describeCount(int known, const Grouping& grouping)
{
    const int inferred = grouping.groups.size() - known;
    return inferred == 0 ? quantity::number(known)
                         : Tr::tr("%1 known, %2 inferred").arg(quantity::number(known), quantity::number(inferred));
}

QString describeCluster(const Cluster& cluster)
{
    const Topology& topology = cluster.topology;
    const std::optional<int> gpus = topology.gpuCount();
    QString text = labelled(Tr::tr("Hosts"), quantity::number(topology.nodes.size()))
                   + labelled(Tr::tr("GPUs"), gpus ? quantity::number(*gpus) : Tr::tr("unknown"))
                   + labelled(Tr::tr("Racks"), describeCount(topology.racks.size(), cluster.racks))
                   + labelled(Tr::tr("NVLink domains"), describeCount(topology.domains.size(), cluster.domains))
                   + labelled(Tr::tr("Switches"), quantity::number(topology.switchCount()))
                   + labelled(Tr::tr("Cables"), quantity::number(topology.linkCount()))
                   + labelled(Tr::tr("Unnamed adapters"), quantity::number(topology.unnamedAdapterCount()))
                   + labelled(Tr::tr("Scheduling"), cluster.describeScheduling());
    for (const Source& source : topology.sources) {
        const QString date = source.time.isValid() ? source.time.toString(u"yyyy-MM-dd HH:mm"_s) : Tr::tr("undated");
        text += labelled(Tr::tr("Source"), u"%1 (%2)"_s.arg(source.name, date));
    }
    return text;
}

} // namespace

ExitStatus runInspect(const Invocation& invocation)
{
    const std::optional<OpenedCluster> opened = invocation.openSources();
    if (!opened) {
        return ExitStatus::Unusable;
    }
    const Findings findings = allFindings(*opened);
    report(findings);
    return deliver(invocation.wantsJson() ? inspectionJson(*opened->cluster, findings)
                                          : describeCluster(*opened->cluster).toUtf8(),
                   invocation.outputFile(), statusFor(findings));
}

ExitStatus runCheck(const Invocation& invocation)
{
    const std::optional<OpenedCluster> opened = invocation.openSources();
    if (!opened) {
        return ExitStatus::Unusable;
    }
    const Findings findings = allFindings(*opened);
    const QString text = findings.empty() ? Tr::tr("No findings.") + u'\n' : formatFindings(findings);
    return deliver(invocation.wantsJson() ? findingsJson(findings) : text.toUtf8(), invocation.outputFile(),
                   statusFor(findings));
}

ExitStatus runExport(const Invocation& invocation)
{
    const Exporter* exporter = findExporter(invocation.value(u"format"_s));
    if (exporter == nullptr) {
        return reportUsage(Tr::tr("--format must be one of: %1").arg(formatIds()));
    }
    const Parsed<std::vector<int>> sizes = parseBlockSizes(invocation.value(u"block-sizes"_s));
    if (!sizes.value) {
        report({{Severity::Error, u"block-sizes"_s, sizes.error, {}, u"--block-sizes"_s}});
        return ExitStatus::Faulty;
    }
    const std::optional<OpenedCluster> opened = invocation.openSources();
    if (!opened) {
        return ExitStatus::Unusable;
    }
    const Artifact artifact = makeArtifact(
        *exporter, *opened->cluster, {{*sizes.value, invocation.has(u"accept-inferred"_s)}}, opened->sourceFindings);
    Findings remarks = opened->sourceFindings;
    std::erase_if(remarks, [](const Finding& finding) {
        return finding.severity == Severity::Error;
    }); // the artifact has those that count
    report(remarks);
    report(artifact.findings);
    if (artifact.isRefused()) {
        report({{Severity::Error, u"export-refused"_s, Tr::tr("the export is refused, and nothing was written")}});
        return ExitStatus::Faulty;
    }
    return deliver(artifact.text, invocation.outputFile());
}

ExitStatus runPlace(const Invocation& invocation)
{
    if (invocation.has(u"policy"_s) && invocation.value(u"policy"_s) != u"slurm") {
        return reportUsage(Tr::tr("--policy must be slurm"));
    }
    if (!invocation.has(u"job"_s)) {
        return reportUsage(Tr::tr("describe the job with --job, as in --job '-N 32 --segment=16'"));
    }
    const Parsed<JobRequest> request = parseJobFlags(invocation.value(u"job"_s));
    if (!request.value) {
        return reportUsage(u"--job: "_s + request.error);
    }
    const std::optional<OpenedCluster> opened = invocation.openSources();
    if (!opened) {
        return ExitStatus::Unusable;
    }
    if (hasError(opened->sourceFindings)) {
        invocation.reportUnreadable(opened->sourceFindings);
        return ExitStatus::Faulty;
    }
    report(opened->sourceFindings);
    if (!request.value->unmodelled.isEmpty()) {
        report({{Severity::Warning, u"unmodelled-option"_s,
                 Tr::tr("the preview does not take %1 into account").arg(request.value->unmodelled.join(u", "))}});
    }
    const Cluster& cluster = *opened->cluster;
    const Occupancy occupancy = opened->scenario.occupancy(cluster.topology.nodes.size());
    const Placement placement = cluster.policy->place(*request.value, occupancy);
    if (invocation.wantsJson()) {
        return deliver(placementJson(cluster, *request.value, placement), invocation.outputFile());
    }
    QString text = labelled(Tr::tr("State"), stateKey(placement.state));
    if (placement.state == PlacementState::Placed) {
        text += labelled(Tr::tr("Nodes"), cluster.topology.hostList(placement.nodes))
                + labelled(Tr::tr("Spread"), describeSpread(cluster, placement.nodes));
    } else {
        text += labelled(Tr::tr("Reason"),
                         (placement.reason + u' ' + suggestAlternatives(cluster, *request.value, occupancy)).trimmed());
    }
    return deliver((text + labelled(Tr::tr("Scheduling"), cluster.describeScheduling())).toUtf8(),
                   invocation.outputFile());
}

} // namespace rackwright::cli
