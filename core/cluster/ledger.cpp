#include "core/cluster/ledger.h"

#include "core/kubernetes/quota.h"
#include "core/slurm/rules.h"

namespace rackwright {
namespace {

/// Under a tree, Slurm shows the idle leaf mates of an --exclusive=topo job as blocked, but still hands them out.
void releaseBlockedNodes(const Scenario& scenario, NodeSet& busy)
{
    for (const NodeReport& report : scenario.reports) {
        if (report.isOnlyBlocked()) {
            busy.erase(report.nodes);
        }
    }
    for (const NodeReport& report : scenario.reports) {
        if (!report.source && report.isBusy) {
            busy.insert(report.nodes);
        }
    }
}

/// What Workloads state comes first, as it decides which flavors are left for the gangs of the plan.
std::vector<QuotaUse> quotaUsesIn(const Cluster& cluster, const Scenario& scenario)
{
    std::vector<QuotaUse> uses;
    if (cluster.topology.kubernetes.clusterQueues.empty()) {
        return uses;
    }
    for (const PodLoad& load : scenario.podLoads) {
        uses.insert(uses.end(), load.quotaUses.begin(), load.quotaUses.end());
    }
    for (const Job& job : scenario.jobs) {
        if (job.source) {
            uses.insert(uses.end(), job.quotaUses.begin(), job.quotaUses.end());
        }
    }
    for (const Job& job : scenario.jobs) {
        if (const GangRequest* gang = job.options.gang(); gang != nullptr && !job.source) {
            kube::chargeQuota(cluster.topology.kubernetes, cluster.gangs().quotaUsesOf(*gang, job.holdings), uses);
        }
    }
    return uses;
}

} // namespace

Ledger::Ledger(const Cluster& cluster, const Scenario& scenario, const QDateTime& at)
    : m_cluster(cluster)
    , m_damage(cluster.topology, cluster.hierarchy, scenario.outages)
    , m_unknown(scenario.nodesOfUnknownUse(cluster.topology.nodes.size()))
    , m_nodesOfUnknownPods(m_unknown.count())
    , m_whole(cluster.topology.nodes.size(), scenario.busy)
    , m_quotaUses(quotaUsesIn(cluster, scenario))
    , m_reserved(cluster.topology.nodes.size())
    , m_closed(cluster.topology.nodes.size())
    , m_occupancy{m_whole, NodeSet(cluster.topology.nodes.size(), scenario.down)}
{
    if (cluster.scheduling.plugin == Plugin::Tree && cluster.blocks() == nullptr) {
        releaseBlockedNodes(scenario, m_occupancy.busy);
    }
    const NodeSet unlisted = scenario.unlistedNodes(cluster.topology);
    m_unknown |= unlisted;
    m_occupancy.busy |= unlisted;
    m_occupancy.down.insert(m_damage.drained);
    m_occupancy.down.insert(m_damage.failed);
    for (const PodLoad& load : scenario.podLoads) {
        m_shares.insert(m_shares.end(), load.holdings.begin(), load.holdings.end());
    }
    enterUnlistedShares(scenario);
    const QDateTime now = scenario.reservations.empty() || at.isValid() ? at : scenario.moment(cluster.topology);
    for (const Reservation& reservation : scenario.reservations) {
        m_reserved.insert(reservation.isActiveAt(now) ? reservation.nodes : NodeList());
    }
    for (const Job& job : scenario.jobs) {
        if (const bool hasEnded = at.isValid() && job.deadline().isValid() && job.deadline() <= at;
            job.isPlaced() && !hasEnded) {
            enter(job);
        }
    }
    closeExclusiveBlocks();
    m_occupancy.busy |= m_reserved;
}

void Ledger::enterUnlistedShares(const Scenario& scenario)
{
    NodeSet freed(m_cluster.topology.nodes.size());
    for (const NodeReport& report :
         scenario.unlistedShares.empty() ? std::span<const NodeReport>() : scenario.reports) {
        freed.insert(!report.source && !report.isBusy && !report.isDown ? report.nodes : NodeList());
    }
    for (const Holding& share : scenario.unlistedShares) {
        if (!freed.contains(share.node)) {
            m_unlisted.push_back(share);
            m_whole.erase(share.node);
            m_occupancy.busy.insert(share.node);
        }
    }
    m_slurmShares = m_unlisted;
}

void Ledger::enter(const Job& job)
{
    m_occupancy.busy.insert(job.nodes);
    if (!job.holdings.empty()) {
        std::vector<Holding>& shares = job.options.slurm() != nullptr ? m_slurmShares : m_shares;
        shares.insert(shares.end(), job.holdings.begin(), job.holdings.end());
        return;
    }
    m_whole.insert(job.nodes);
    if (const JobRequest* request = job.options.slurm();
        request != nullptr && m_cluster.scheduler->isExclusiveByTopology(*request)) {
        if (const SlurmTopology& slurm = m_cluster.scheduler->topologyOf(request->partition);
            slurm.plugin == Plugin::Block) {
            std::ranges::copy(job.nodes, std::back_inserter(m_exclusive[&slurm]));
        }
    }
}

void Ledger::closeExclusiveBlocks()
{
    for (const auto& [slurm, nodes] : m_exclusive) {
        const NodeSet exclusive(m_cluster.topology.nodes.size(), nodes);
        for (const NodeList& block : resolveEntries(m_cluster.topology, *slurm)) {
            if (exclusive.countAmong(block) > 0) {
                m_closed.insert(block);
            }
        }
    }
    m_closed = m_closed.without(m_occupancy.busy);
    m_occupancy.busy |= m_closed;
}

Table<NodeId, Resources> Ledger::held() const
{
    constexpr double mebibytesInGb = 1024;
    const Topology& topology = m_cluster.topology;
    Table<NodeId, Resources> amounts(topology.nodes.size());
    Table<NodeId, int> divided(topology.nodes.size());
    for (const Holding& share : m_shares) {
        const KubeNode* kube = topology.nodes[share.node].kube.get();
        const int parted = kube == nullptr ? 0 : std::min(share.dividedGpus, kube->dividedGpus - divided[share.node]);
        divided[share.node] += parted;
        amounts[share.node] += share.resources;
        amounts[share.node].gpus += parted;
    }
    // Where Slurm runs in a pod, its jobs use what that pod holds.
    Table<NodeId, Resources> bySlurm(m_slurmShares.empty() ? 0 : topology.nodes.size());
    for (const Holding& share : m_slurmShares) {
        amounts[share.node] = amounts[share.node].atLeast(bySlurm[share.node] += share.resources);
    }
    for (const NodeId node : m_whole.without(m_unknown).toList()) {
        if (const Hardware* all = topology.hardwareOf(node)) {
            amounts[node] = {amounts[node].pods, all->gpus, qint64{1000} * all->cores, mebibytesInGb * all->memoryGb};
        }
    }
    return amounts;
}

PodRoom Ledger::podRoom() const
{
    const Topology& topology = m_cluster.topology;
    PodRoom room{
        {}, Table<NodeId, Resources>(topology.nodes.size()), m_occupancy.down, m_nodesOfUnknownPods, m_quotaUses};
    room.free.reserve(topology.nodes.size());
    for (const NodeId node : topology.nodes.ids()) {
        room.free.add(schedulableOf(topology, node));
    }
    take(room, m_shares);
    NodeSet closed = m_whole;
    closed |= m_unknown;
    closed |= m_reserved;
    for (const Holding& share : m_slurmShares) {
        closed.insert(share.node);
    }
    for (const NodeId node : closed.toList()) {
        room.free[node] = {};
        room.ending[node] = {};
    }
    return room;
}

void take(PodRoom& room, const std::vector<Holding>& holdings)
{
    for (const Holding& holding : holdings) {
        Resources taken = holding.resources;
        taken.gpus = holding.shares > 0 ? holding.shares : taken.gpus;
        room.free[holding.node] -= taken;
        room.ending[holding.node] += holding.isEnding ? taken : Resources();
    }
}

} // namespace rackwright
