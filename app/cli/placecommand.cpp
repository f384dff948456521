#include "app/cli/commands.h"
#include "app/cli/jsonreports.h"
#include "core/base/tr.h"
#include "core/planning/spread.h"

namespace rackwright::cli {
namespace {

/// As with sbatch, options on the command line override those in the script.
std::optional<JobRequest> readRequest(const Invocation& invocation)
{
    QString flags = invocation.value(u"job"_s);
    if (invocation.has(u"script"_s)) {
        const std::optional<QByteArray> text = invocation.readText(u"script"_s);
        Result<QString> directives =
            text ? readBatchScript(QString::fromUtf8(*text), invocation.value(u"script"_s)) : Result<QString>();
        if (invocation.has(u"job"_s) && !directives.findings.empty()
            && directives.findings.back().code == u"no-directives") {
            directives.findings.back().severity = Severity::Warning;
            directives.value.emplace();
        }
        report(directives.findings);
        if (!directives.value) {
            return std::nullopt;
        }
        flags.prepend(*directives.value + u' ');
    }
    const Parsed<JobRequest> request = parseJobFlags(flags);
    if (!request.value) {
        reportUsage(u"--job: "_s + request.error);
    }
    return request.value;
}

ExitStatus placeSlurmJob(const Invocation& invocation)
{
    const bool packs = invocation.value(u"policy"_s) == u"pack";
    if (invocation.has(u"policy"_s) && !packs && invocation.value(u"policy"_s) != u"slurm") {
        return reportUsage(Tr::tr("--policy must be slurm, pack, kueue or kai"));
    }
    if (!invocation.has(u"job"_s) && !invocation.has(u"script"_s)) {
        return reportUsage(
            Tr::tr("describe the job with --job, as in --job '-N 32 --segment=16', or with --script FILE"));
    }
    const std::optional<JobRequest> request = readRequest(invocation);
    const std::optional<OpenedCluster> opened = request ? invocation.openSources() : std::nullopt;
    if (!opened) {
        return ExitStatus::Unusable;
    }
    if (!invocation.reportSources(*opened)) {
        return ExitStatus::Faulty;
    }
    const Cluster& cluster = *opened->cluster;
    for (const QString& caveat : cluster.policy->caveatsOf(*request)) {
        report({{Severity::Warning, u"unmodelled-option"_s, caveat}});
    }
    const Occupancy occupancy = cluster.occupancyOf(opened->scenario);
    const Placement placement =
        packs ? cluster.pack.place(*request, occupancy) : cluster.policy->place(*request, occupancy);
    const NodeList slurmChoice = packs ? cluster.policy->choose(*request, occupancy) : placement.nodes;
    const SlotGain gain = cluster.pack.gainOver(*request, occupancy, placement.nodes, slurmChoice);
    if (placement.state == PlacementState::Unknown) {
        invocation.reportUnreadable({{Severity::Error, u"no-preview"_s, placement.reason}});
        return ExitStatus::Unusable;
    }
    const bool starts = placement.state == PlacementState::Placed;
    const std::vector<Alternative> alternatives =
        starts ? std::vector<Alternative>() : findAlternatives(cluster, *request, occupancy);
    if (invocation.wantsJson()) {
        return deliver(placementJson(cluster, *request, placement, alternatives, slurmChoice, gain),
                       invocation.outputFile());
    }
    QString text = labelled(Tr::tr("State"), stateKey(placement.state));
    if (starts) {
        text += labelled(Tr::tr("Nodes"), cluster.topology.hostList(placement.nodes))
                + labelled(Tr::tr("Spread"), describeSpread(cluster, placement.nodes));
    } else {
        text += labelled(Tr::tr("Reason"), placement.reason);
    }
    if (gain.count > 0) {
        text += labelled(Tr::tr("Slurm's choice"), cluster.topology.hostList(slurmChoice))
                + labelled(Tr::tr("Pack keeps"), describeGain(gain));
    }
    for (const Alternative& alternative : alternatives) {
        text += labelled(Tr::tr("Would start now"), alternative.flags);
    }
    return deliver((text + labelled(Tr::tr("Scheduling"), cluster.describeScheduling(request->partition))).toUtf8(),
                   invocation.outputFile());
}

} // namespace

ExitStatus runPlace(const Invocation& invocation)
{
    if (invocation.has(u"pods"_s) || invocation.value(u"policy"_s) == u"kueue"
        || invocation.value(u"policy"_s) == u"kai") {
        return runPlaceGang(invocation);
    }
    for (const QCommandLineOption& option : gangOptions() + QList{QCommandLineOption(u"manifest"_s)}) {
        if (invocation.has(option.names().constFirst())) {
            return reportUsage(Tr::tr("--%1 needs --policy kueue or kai").arg(option.names().constFirst()));
        }
    }
    return placeSlurmJob(invocation);
}

} // namespace rackwright::cli
