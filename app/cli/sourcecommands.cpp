#include "app/cli/commands.h"
#include "app/cli/jsonreports.h"
#include "core/base/hostlist.h"
#include "core/base/quantity.h"
#include "core/base/tr.h"
#include "core/cluster/usage.h"
#include "core/compare/history.h"
#include "core/fabric/choice.h"
#include "core/faults/coverage.h"
#include "core/faults/faults.h"
#include "exporters/tables/csv.h"

namespace rackwright::cli {
namespace {

ExitStatus statusFor(const Findings& findings)
{
    return hasError(findings) ? ExitStatus::Faulty : ExitStatus::Done;
}

QString describeCount(int known, const Grouping& grouping)
{
    const int inferred = grouping.groups.size() - known;
    return inferred == 0 ? quantity::number(known)
                         : Tr::tr("%1 known, %2 inferred").arg(quantity::number(known), quantity::number(inferred));
}

QString describeGpus(const Topology& topology)
{
    const std::optional<int> gpus = topology.gpuCount();
    if (!gpus) {
        return Tr::tr("unknown");
    }
    const int unknown = topology.nodesOfUnknownGpus();
    return unknown == 0
               ? quantity::number(*gpus)
               : Tr::tr("%1, and an unknown number on %2").arg(quantity::number(*gpus), quantity::nodes(unknown));
}

QString describeCluster(const Cluster& cluster, const Usage& usage)
{
    const Topology& topology = cluster.topology;
    QString text = labelled(Tr::tr("Hosts"), quantity::number(topology.nodes.size()))
                   + labelled(Tr::tr("GPUs"), describeGpus(topology))
                   + labelled(Tr::tr("Racks"), describeCount(topology.racks.size(), cluster.racks))
                   + labelled(Tr::tr("NVLink domains"), describeCount(topology.domains.size(), cluster.domains))
                   + labelled(Tr::tr("Switches"), quantity::number(topology.switchCount()))
                   + labelled(Tr::tr("Cables"), quantity::number(topology.linkCount()))
                   + labelled(Tr::tr("Unnamed adapters"), quantity::number(topology.unnamedAdapterCount()))
                   + labelled(Tr::tr("Scheduling"), cluster.describePreview());
    if (!topology.leftOut.isEmpty()) {
        text += labelled(Tr::tr("Left out"), briefHostList(topology.leftOut));
    }
    for (const Partition& partition : topology.slurm.partitions) {
        text += labelled(Tr::tr("Partition"),
                         u"%1: %2, topology/%3"_s.arg(partition.name, quantity::nodes(countOf(partition.nodes)),
                                                      pluginKey(cluster.scheduler->topologyOf(partition.name).plugin)));
    }
    if (const Tally tally = usage.whole; tally.free < tally.total()) {
        text += labelled(Tr::tr("Nodes"), tally.toString());
    }
    if (topology.hasKubernetes() && usage.whole.unknown == 0) {
        text += labelled(Tr::tr("Free GPUs"), quantity::number(usage.freeGpus));
    }
    for (const FabricSummary& fabric : cluster.hierarchy.fabrics) {
        text += labelled(fabric.isSecondary ? Tr::tr("Other fabric") : Tr::tr("Scheduled fabric"),
                         describeFabric(topology, cluster.hierarchy, fabric));
    }
    for (const SourceId id : topology.sources.ids()) {
        const Source& source = topology.sources[id];
        const QString date =
            source.time.isValid() ? source.time.toLocalTime().toString(u"yyyy-MM-dd HH:mm"_s) : Tr::tr("undated");
        const Coverage coverage = coverageOf(topology, cluster.hierarchy, id);
        text += labelled(Tr::tr("Source"), u"%1 (%2)"_s.arg(source.name, date)
                                               + (coverage.lacking.empty() ? QString() : u". "_s + coverage.text));
    }
    return text;
}

} // namespace

ExitStatus runInspect(const Invocation& invocation)
{
    const std::optional<Project> opened = invocation.openSources();
    if (!opened) {
        return ExitStatus::Unusable;
    }
    const Findings findings = opened->openFindings();
    report(findings);
    return deliver(invocation.wantsJson()
                       ? inspectionJson(*opened->cluster(), opened->scenario(), findings)
                       : describeCluster(*opened->cluster(), Usage(*opened->cluster(), opened->scenario(), 0)).toUtf8(),
                   invocation.output(), statusFor(findings));
}

ExitStatus runCheck(const Invocation& invocation)
{
    const std::optional<Project> opened = invocation.openSources();
    if (!opened) {
        return ExitStatus::Unusable;
    }
    Findings findings = opened->openFindings();
    append(findings,
           faults::openFindings(faults::findOldSources(opened->cluster()->topology, QDateTime::currentDateTimeUtc()),
                                opened->records.accepted));
    sortBySeverity(findings);
    const QString lines = findings.empty() ? Tr::tr("No findings.") + u'\n' : formatFindings(findings);
    const QByteArray text =
        invocation.has(u"csv"_s) ? writeCsv(fixSheet(opened->cluster()->topology, findings)) : lines.toUtf8();
    const bool failsOnWarning =
        invocation.has(u"strict"_s) && !findings.empty() && findings.front().severity == Severity::Warning;
    return deliver(invocation.wantsJson() ? findingsJson(findings) : text, invocation.output(),
                   failsOnWarning ? ExitStatus::Faulty : statusFor(findings));
}

} // namespace rackwright::cli
