#include "tests/support/kubesite.h"

#include "core/cluster/usage.h"
#include "exporters/writing/kubeobjects.h"
#include "tests/support/support.h"

#include <numeric>

namespace rackwright::test {

KubeSite::KubeSite(const QJsonArray& objects)
{
    Result<Fragment> result = tryImport(kube::toJsonList(objects));
    // What follows is asked of the saved project, so that it must keep all of it.
    const Fragment read = required(std::move(result.value));
    fragment = imported(projectText(read.topology, read.scenario));
    findings = std::move(result.findings);
}

QString KubeSite::gpus() const
{
    const Cluster cluster(fragment.topology);
    const Usage usage(cluster, fragment.scenario, 0);
    const std::optional<int> count = cluster.topology.gpuCount();
    return u"%1 GPUs, %2 in use, %3 free"_s.arg(count ? QString::number(*count) : u"?"_s)
        .arg(std::accumulate(usage.busyGpus.begin(), usage.busyGpus.end(), 0))
        .arg(usage.freeGpus);
}

QString KubeSite::stateOf(const QString& node) const
{
    const Cluster cluster(fragment.topology);
    return Usage(cluster, fragment.scenario, 0).stateKeyOf(cluster.topology.findNode(node));
}

Placement KubeSite::place(const QString& flags) const
{
    const Cluster cluster(fragment.topology);
    return cluster.gangs().place(required(parseGangWords(flags.split(u' ')).value),
                                 Ledger(cluster, fragment.scenario).podRoom());
}

QString KubeSite::nodesFor(const QString& flags) const
{
    return fragment.topology.hostList(place(flags).nodes);
}

QString KubeSite::caveatsOf(const QString& flags) const
{
    return Cluster(fragment.topology).gangs().caveatsOf(required(parseGangWords(flags.split(u' ')).value)).join(u' ');
}

QString KubeSite::codes() const
{
    QStringList all = codesOf(findings);
    all.removeAll(u"no-topology-labels"_s);
    all.removeAll(u"one-namespace"_s);
    all.sort();
    return all.join(u' ');
}

} // namespace rackwright::test
