#include "core/planning/shares.h"

#include "core/cluster/census.h"

#include <algorithm>

namespace rackwright {
namespace {

class ShareCounter {
public:
    ShareCounter(SheetSource source, Holder holder, std::span<const NodeId> nodes)
        : m_source(source)
        , m_holder(holder)
        , m_countsGpus(Census(source.cluster.topology, source.usage, nodes).countsGpus())
        , m_left(source.cluster.topology.nodes.size())
        , m_sharers(source.cluster.topology.nodes.size())
    {
        for (const NodeId node : nodes) {
            if (source.usage.useOf(node) == Use::InUse) {
                m_left[node] = m_countsGpus ? source.usage.busyGpus[node] : 1;
            }
        }
        for (const Job& job : source.scenario.jobs) {
            for (const NodeId node : job.nodes) {
                ++m_sharers[node];
            }
        }
    }

    std::vector<Share> run() &&
    {
        for (const JobId id : m_source.scenario.jobs.ids()) {
            count(id);
        }
        for (const NodeId node : m_left.ids()) {
            if (m_left[node] > 0) {
                give(shareNamed({}), node, m_left[node]);
            }
        }
        for (Share& share : m_shares) {
            std::ranges::sort(share.nodes);
            share.nodes.erase(std::ranges::unique(share.nodes).begin(), share.nodes.end());
        }
        std::erase_if(m_shares, [](const Share& share) { return share.amount == 0; });
        std::ranges::stable_sort(m_shares, std::greater(), &Share::amount);
        return std::move(m_shares);
    }

private:
    Share& shareNamed(const QString& name)
    {
        if (!m_positions.contains(name)) {
            m_positions.insert(name, m_shares.size());
            m_shares.push_back({name});
        }
        return m_shares[m_positions.value(name)];
    }

    Share& shareOf(JobId id)
    {
        const Job& job = m_source.scenario.jobs[id];
        switch (m_holder) {
        case Holder::Job:
            return m_shares.emplace_back(Share{job.name, id});
        case Holder::User:
            return shareNamed(job.user);
        case Holder::Account:
            return shareNamed(job.account);
        default:
            return shareNamed(job.options.slurm() != nullptr ? job.options.slurm()->partition : QString());
        }
    }

    void give(Share& share, NodeId node, int wanted)
    {
        if (const int amount = std::min(wanted, m_left[node]); amount > 0) {
            share.amount += amount;
            share.nodes.push_back(node);
            m_left[node] -= amount;
        }
    }

    void count(JobId id)
    {
        const Job& job = m_source.scenario.jobs[id];
        if (!job.isPlaced()) {
            return;
        }
        Share& share = shareOf(id);
        const bool statesGpus = m_countsGpus && !job.holdings.empty();
        for (const Holding& holding : statesGpus ? std::span(job.holdings) : std::span<const Holding>()) {
            give(share, holding.node, static_cast<int>(holding.resources.gpus) + holding.dividedGpus);
        }
        // Where no source says what each job of a node holds, they get equal parts.
        for (const NodeId node : job.nodes) {
            const int sharers = m_sharers[node]--;
            give(share, node, statesGpus ? 0 : (m_left[node] + sharers - 1) / sharers);
        }
    }

    SheetSource m_source;
    Holder m_holder;
    bool m_countsGpus;
    Table<NodeId, int> m_left;
    Table<NodeId, int> m_sharers;
    std::vector<Share> m_shares;
    QHash<QString, std::size_t> m_positions;
};

} // namespace

std::vector<Share> sharesOf(SheetSource source, Holder holder, std::span<const NodeId> nodes)
{
    return ShareCounter(source, holder, nodes).run();
}

} // namespace rackwright
