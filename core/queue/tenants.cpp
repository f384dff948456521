#include "core/queue/tenants.h"

namespace rackwright::queue {
namespace {

Seconds endOfTenant(const std::shared_ptr<const Tenant>& tenant)
{
    return tenant->end;
}

} // namespace

void Tenants::add(Tenant tenant)
{
    for (const Holding& holding : tenant.holdings) {
        m_sharesOfNode[holding.node.index].push_back(
            {tenant.key, tenant.end, holding.resources, tenant.queue, tenant.otherGres});
    }
    // The present is asked for after every start, so it is kept up to date.
    auto now = m_states.extract(m_byEnd.size());
    m_states.clear();
    if (now) {
        now.mapped().busy.insert(tenant.nodes);
        now.mapped().whole.insert(tenant.holdings.empty() ? std::span(tenant.nodes) : std::span<const NodeId>());
        ++now.key();
        m_states.insert(std::move(now));
    }
    const auto place = std::ranges::upper_bound(m_byEnd, tenant.end, {}, endOfTenant);
    m_byEnd.insert(place, std::make_shared<const Tenant>(std::move(tenant)));
}

void Tenants::remove(int key)
{
    std::erase_if(m_byEnd, [this, key](const std::shared_ptr<const Tenant>& tenant) {
        for (const Holding& holding : tenant->key == key ? std::span(tenant->holdings) : std::span<const Holding>()) {
            std::erase_if(m_sharesOfNode[holding.node.index], [key](const Share& share) { return share.key == key; });
        }
        return tenant->key == key;
    });
    m_states.clear();
}

std::span<const std::shared_ptr<const Tenant>> Tenants::endingAfter(Seconds time) const
{
    return {std::ranges::upper_bound(m_byEnd, time, {}, endOfTenant), m_byEnd.end()};
}

const Tenants::State& Tenants::stateAt(Seconds time) const
{
    constexpr std::size_t mostBitsKept = std::size_t{1} << 28;
    const std::span<const std::shared_ptr<const Tenant>> left = endingAfter(time);
    if (const auto known = m_states.find(left.size()); known != m_states.end()) {
        return known->second;
    }
    if (m_states.size() * static_cast<std::size_t>(m_nodeCount) > mostBitsKept) {
        m_states.clear();
    }
    // The tenants that end last are the same, so it starts from the nearest state that has fewer of them.
    const auto fuller = m_states.upper_bound(left.size());
    const auto emptier = fuller == m_states.begin() ? m_states.end() : std::prev(fuller);
    State state = emptier != m_states.end() ? emptier->second : State{NodeSet(m_nodeCount), NodeSet(m_nodeCount)};
    for (const std::shared_ptr<const Tenant>& tenant :
         left.first(left.size() - (emptier != m_states.end() ? emptier->first : 0))) {
        (tenant->holdings.empty() ? state.whole : state.busy).insert(tenant->nodes);
    }
    state.busy |= state.whole;
    return m_states.emplace(left.size(), std::move(state)).first->second;
}

Vacancy Tenants::vacancyAt(Seconds time, const NodeSet& nodes, bool withShared) const
{
    const State& state = stateAt(time);
    Vacancy vacancy{nodes.without(state.busy), state.busy};
    if (withShared && !m_sharesOfNode.empty()) {
        vacancy.shared = nodes.among(state.busy).without(state.whole).toList();
        vacancy.heldOn = [this, time](NodeId node) {
            Resources held;
            for (const Share& share : m_sharesOfNode.at(node.index)) {
                held += share.end > time ? share.resources : Resources();
            }
            return held;
        };
        vacancy.cpusHeldFor = [this, time](NodeId node, const SlurmQueue* queue) {
            qint64 milliCpus = 0;
            for (const Share& share : m_sharesOfNode.at(node.index)) {
                const bool counts = share.end > time && (share.queue == queue || share.queue == nullptr);
                milliCpus += counts ? share.resources.milliCpus : 0;
            }
            return static_cast<int>(milliCpus / 1000);
        };
        vacancy.gresHeldOn = [this, time](NodeId node) {
            QStringList held;
            for (const Share& share : m_sharesOfNode.at(node.index)) {
                held += share.end > time ? share.otherGres : QStringList();
            }
            return held;
        };
    }
    return vacancy;
}

} // namespace rackwright::queue
