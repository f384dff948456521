#include "core/planning/gangs.h"

#include "core/base/quantity.h"
#include "core/cluster/usage.h"
#include "core/kubernetes/queuerules.h"
#include "core/kubernetes/quota.h"

namespace rackwright {

QString blockageOfQueue(const Cluster& cluster, const Scenario& scenario, const GangRequest& request,
                        const PodRoom& room, JobId own)
{
    const auto queueOf = [&cluster](const GangRequest& gang) {
        const GangRequest resolved = cluster.gangs().resolve(gang);
        return kube::QueueRules(cluster.topology, resolved).clusterQueue();
    };
    const ClusterQueue* queue = queueOf(request);
    if (queue == nullptr || !queue->isStrictFifo) {
        return {};
    }
    for (const JobId id : scenario.jobs.ids()) {
        const Job& job = scenario.jobs[id];
        if (id == own && job.source) { // those that are listed later wait behind it
            break;
        }
        const GangRequest* other = job.source && !job.isPlaced() ? job.options.gang() : nullptr;
        if (other != nullptr && queueOf(*other) == queue && !cluster.gangs().starts(*other, room)) {
            return Tr::tr("The ClusterQueue %1 is StrictFIFO, and %2 waits there and cannot start.")
                .arg(queue->name, excerpt(job.name));
        }
    }
    return {};
}

QStringList gangCaveats(const Cluster& cluster, const Scenario& scenario, const GangRequest& request)
{
    QStringList caveats = cluster.gangs().caveatsOf(request);
    if (cluster.topology.hasKubernetes() && scenario.podLoads.empty()
        && scenario.nodesOfUnknownUse(cluster.topology.nodes.size()).count() == 0) {
        caveats.prepend(Tr::tr("No source lists the pods that run, so this assumes that there are none."));
    }
    if (request.policy == GangPolicy::Kueue && cluster.topology.hasKubernetes()
        && cluster.topology.kubernetes.clusterQueues.empty()) {
        caveats.push_back(Tr::tr("No source lists Kueue's ClusterQueues, so this assumes that there is enough quota."));
    }
    return caveats;
}

QString describeAdmission(const Cluster& cluster, const Scenario& scenario, const GangRequest& request,
                          const std::vector<Holding>& holdings)
{
    std::vector<QuotaUse> uses = Ledger(cluster, scenario).podRoom().quotaUses;
    const std::size_t earlier = uses.size();
    kube::chargeQuota(cluster.topology.kubernetes, cluster.gangs().quotaUsesOf(request, holdings), uses);
    QStringList flavors;
    std::ranges::transform(std::span(uses).subspan(earlier), std::back_inserter(flavors), &QuotaUse::flavor);
    flavors.removeDuplicates();
    return flavors.isEmpty() ? QString()
                             : Tr::tr("%1 in the ClusterQueue %2").arg(flavors.join(u", "), uses.back().queue);
}

std::vector<Alternative> findGangAlternatives(const Cluster& cluster, const GangRequest& given, const PodRoom& room)
{
    const GangScheduler& scheduler = cluster.gangs();
    const GangRequest request = scheduler.resolve(given);
    std::vector<Alternative> alternatives;
    const auto attempt = [&](const QString& change, const std::function<void(GangRequest&)>& edit) {
        GangRequest other = request;
        edit(other);
        const bool starts = scheduler.starts(other, room);
        if (starts) {
            alternatives.push_back({change, JobOptions(other)});
        }
        return starts;
    };
    const QStringList levels = scheduler.levelsOf(request);
    if (!request.required.isEmpty()) {
        attempt(Tr::tr("only preferring one %1").arg(levelName(request.required)), [](GangRequest& other) {
            other.preferred = other.preferred.isEmpty() ? other.required : other.preferred;
            other.required.clear();
        });
    }
    for (qsizetype level = levels.indexOf(request.required) - 1; level >= 0; --level) {
        if (attempt(Tr::tr("in one %1").arg(levelName(levels[level])),
                    [&](GangRequest& other) { other.required = levels[level]; })) {
            break;
        }
    }
    if (!request.innerSlices.empty()) {
        attempt(Tr::tr("without the inner slices"), [](GangRequest& other) { other.innerSlices.clear(); });
    }
    for (int size = std::min(request.sliceSize, 1024) - 1; size > 0; --size) {
        if (request.pods % size == 0
            && attempt(Tr::tr("in slices of %1").arg(size), [size](GangRequest& other) { other.sliceSize = size; })) {
            break;
        }
    }
    const int step = std::max(1, request.sliceSize);
    GangRequest smaller = request;
    int fits = 0;
    for (int fails = request.pods / step; fails - fits > 1;) {
        const int middle = (fits + fails) / 2;
        smaller.pods = middle * step;
        (scheduler.starts(smaller, room) ? fits : fails) = middle;
    }
    if (fits > 0) {
        smaller.pods = fits * step;
        alternatives.push_back({Tr::tr("with %1").arg(quantity::pods(smaller.pods)), JobOptions(smaller)});
    }
    return alternatives;
}

GangRequest usualGang(const Cluster& cluster, int pods)
{
    const std::vector<LevelList>& lists = cluster.topology.kubernetes.levelLists;
    GangRequest request = cluster.gangs().resolve({lists.empty() ? GangPolicy::Kueue : lists.front().policy, pods});
    std::map<qint64, int> nodesByGpus{{1, 0}};
    for (const NodeId node : cluster.topology.nodes.ids()) {
        const qint64 gpus =
            std::min(cluster.gangs().gpusFor(request, node), allocatableOf(cluster.topology, node).gpus);
        nodesByGpus[gpus] += gpus > 0 ? 1 : 0;
    }
    nodesByGpus.erase(0);
    request.each.gpus =
        std::ranges::max_element(nodesByGpus, {}, [](const auto& entry) { return entry.second; })->first;
    const QStringList levels = cluster.gangs().levelsOf(request);
    const QString domain = cluster.gangs().domainLevel();
    if (const int segment = usualSegment(cluster); !levels.contains(domain) || segment < 2) {
        request.preferred = levels.value(levels.size() - 2);
    } else if (pods <= segment) {
        request.required = domain;
    } else if (pods % segment == 0) {
        request.sliceSize = segment;
        request.sliceLevel = domain;
    } else {
        request.preferred = domain;
    }
    return request;
}

} // namespace rackwright
