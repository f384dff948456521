#include "app/cli/commands.h"
#include "app/cli/simulationoptions.h"
#include "core/model/tr.h"
#include "core/simulation/reports.h"
#include "exporters/csv.h"
#include "importers/workloads/pods.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace rackwright::cli {
namespace {

/// No value, and no finding, after a failure that is reported already.
Result<std::vector<sim::Machine>> machinesFor(const Invocation& invocation)
{
    Result<std::vector<sim::Machine>> machines = invocation.operands().size() == 1
                                                     ? sim::readMachines(invocation.operands().front())
                                                     : Result<std::vector<sim::Machine>>();
    if (!machines.value) {
        const std::optional<OpenedCluster> opened = invocation.openSources();
        if (!opened || !invocation.reportSources(*opened)) {
            return {};
        }
        machines.value =
            sim::machinesOf(opened->cluster->topology, opened->cluster->occupancyOf(opened->scenario).down.toList());
        if (machines.value->empty()) {
            machines.findings.push_back(
                {Severity::Error, u"no-hardware"_s,
                 Tr::tr("no source gives the nodes' GPUs, cores and memory; add slurm.conf or Kubernetes's nodes")});
        }
    }
    if (invocation.has(u"pairing"_s)) {
        append(machines.findings, sim::pairAsInFile(*machines.value, invocation.value(u"pairing"_s)));
    }
    return machines;
}

} // namespace

ExitStatus runFill(const Invocation& invocation)
{
    const QStringList keys = sim::fillPolicyKeys();
    const QStringList policies = invocation.has(u"policy"_s) ? QStringList{invocation.value(u"policy"_s)} : keys;
    if (!keys.contains(policies.front()) || !invocation.has(u"workload"_s)) {
        return reportUsage(Tr::tr("give --workload PODS and, for only one, a --policy of: %1").arg(keys.join(u", ")));
    }
    if (invocation.has(u"busy"_s)) {
        return reportUsage(Tr::tr("a run starts on the empty cluster; to leave nodes out, give them as --down"));
    }
    double load = 0;
    double seed = 1;
    if (!readNumber(invocation, u"load"_s, 0.01, 10, load) || !readNumber(invocation, u"seed"_s, 0, 1e9, seed)) {
        return ExitStatus::Unusable;
    }
    const Result<std::vector<sim::Machine>> machines = machinesFor(invocation);
    if (!machines.value) {
        return ExitStatus::Unusable;
    }
    Result<std::vector<sim::Pod>> pods = sim::readPods(invocation.value(u"workload"_s));
    append(pods.findings, machines.findings);
    if (!pods.value || hasError(pods.findings)) {
        invocation.reportUnreadable(pods.findings);
        return ExitStatus::Unusable;
    }
    report(pods.findings);
    const std::vector<sim::Pod> offered =
        load > 0 ? sim::offeredPods(*pods.value, *machines.value, load, static_cast<quint64>(seed)) : *pods.value;
    std::vector<sim::FillResult> results;
    for (const QString& policy : policies) {
        results.push_back(sim::fill(*machines.value, offered, static_cast<sim::FillPolicy>(keys.indexOf(policy))));
    }
    const Sheet sheet = sim::fillSheet(results);
    if (invocation.wantsJson()) {
        const QJsonArray rows = tableJson(sheet);
        return deliver(
            QJsonDocument(rows.size() == 1 ? rows.first().toObject() : QJsonObject{{u"policies"_s, rows}}).toJson(),
            invocation.outputFile());
    }
    return deliver(invocation.has(u"csv"_s) ? writeCsv(sheet) : tableText(sheet).toUtf8(), invocation.outputFile());
}

} // namespace rackwright::cli
