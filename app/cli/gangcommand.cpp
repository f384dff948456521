// The command place, for Kueue and KAI.

#include "app/cli/commands.h"
#include "app/cli/jsonreports.h"
#include "core/planning/spread.h"
#include "exporters/kubernetes/manifest.h"
#include "exporters/writing/kubeobjects.h"

#include <ranges>

namespace rackwright::cli {
namespace {

ExitStatus deliverManifest(const Invocation& invocation, const Cluster& cluster, const GangRequest& request,
                           const GangPlacement& placement)
{
    kube::ManifestOptions options;
    for (const auto& [option, value] : {std::pair(u"name"_s, &options.name), std::pair(u"namespace"_s, &options.space),
                                        std::pair(u"queue"_s, &options.queue), std::pair(u"image"_s, &options.image)}) {
        *value = invocation.has(option) ? invocation.value(option) : *value;
    }
    Artifact artifact = kube::writeManifest(cluster, request, placement.nodes, false, options);
    if (placement.nodes.empty()) {
        artifact.findings.push_back({placement.state == PlacementState::Rejected ? Severity::Error : Severity::Warning,
                                     u"does-not-start"_s, placement.reason});
    }
    report(artifact.findings);
    if (artifact.isRefused()) {
        return ExitStatus::Faulty;
    }
    return deliver(invocation.wantsJson() ? kube::toJsonList(artifact.publication.objects()) : artifact.text,
                   invocation.outputFile());
}

QString describeGangPlacement(const Cluster& cluster, const GangPlacement& placement,
                              const std::vector<Alternative>& alternatives)
{
    QString text = labelled(Tr::tr("State"), stateKey(placement.state));
    std::map<qint64, NodeList> byPods;
    for (const Holding& holding : placement.holdings) {
        byPods[holding.resources.pods].push_back(holding.node);
    }
    for (const auto& [pods, nodes] : std::views::reverse(byPods)) {
        text += labelled(Tr::tr("%1 on each of").arg(pods), cluster.topology.hostList(nodes));
    }
    text += byPods.empty() ? labelled(Tr::tr("Reason"), placement.reason)
                           : labelled(Tr::tr("Spread"), describeSpread(cluster, placement.nodes));
    for (const Alternative& alternative : alternatives) {
        text += labelled(Tr::tr("Would start now"), alternative.flags);
    }
    return text;
}

} // namespace

ExitStatus runPlaceGang(const Invocation& invocation)
{
    if (invocation.has(u"job"_s) || invocation.has(u"script"_s)) {
        return reportUsage(
            Tr::tr("--job and --script describe a Slurm job; for Kueue and KAI, give --pods and --gpus-per-pod"));
    }
    QStringList words;
    for (const QCommandLineOption& option : gangOptions() + QList{QCommandLineOption(u"policy"_s)}) {
        for (const QString& value : invocation.values(option.names().constFirst())) {
            words.push_back(u"--%1=%2"_s.arg(option.names().constFirst(), value));
        }
    }
    const Parsed<GangRequest> request = parseGangWords(words);
    if (!request.value || !request.value->policy) {
        return reportUsage(request.value ? Tr::tr("for pods, --policy must be kueue or kai") : request.error);
    }
    const std::optional<OpenedCluster> opened = invocation.openSources();
    if (!opened) {
        return ExitStatus::Unusable;
    }
    if (!invocation.reportSources(*opened)) {
        return ExitStatus::Faulty;
    }
    const Cluster& cluster = *opened->cluster;
    const QStringList caveats = gangCaveats(cluster, opened->scenario, *request.value);
    for (const QString& caveat : caveats) {
        report({{Severity::Warning, u"assumption"_s, caveat}});
    }
    const PodRoom room = podRoomOf(cluster, opened->scenario);
    const GangPlacement placement = cluster.gangs().place(*request.value, room);
    if (invocation.has(u"manifest"_s)) {
        return deliverManifest(invocation, cluster, *request.value, placement);
    }
    if (placement.state == PlacementState::Unknown) {
        invocation.reportUnreadable({{Severity::Error, u"no-preview"_s, placement.reason}});
        return ExitStatus::Unusable;
    }
    const std::vector<Alternative> alternatives =
        placement.nodes.empty() ? findGangAlternatives(cluster, *request.value, room) : std::vector<Alternative>();
    const QStringList levels = cluster.gangs().levelsOf(*request.value);
    return deliver(invocation.wantsJson() ? gangJson(cluster, placement, levels, caveats, alternatives)
                                          : (describeGangPlacement(cluster, placement, alternatives)
                                             + labelled(Tr::tr("Levels"), levels.join(u", ")))
                                                .toUtf8(),
                   invocation.outputFile());
}

} // namespace rackwright::cli
