#include "views/state/jobpreview.h"

#include "core/base/hostlist.h"
#include "core/base/quantity.h"
#include "core/base/tr.h"
#include "core/planning/spread.h"

namespace rackwright {

JobPreview::JobPreview(ClusterPtr cluster, const Scenario& scenario, Candidate candidate, PolicyKind policy)
    : m_cluster(std::move(cluster))
    , m_candidate(std::move(candidate))
    , m_policy(policy)

    , m_vacated(m_cluster->topology.nodes.size())
    , m_movedTo(m_vacated)
{
    Scenario others = scenario;
    if (m_candidate.id) {
        others.jobs.remove(m_candidate.id);
    }
    m_occupancy = m_cluster->occupancyOf(others);
    if (isGang(m_candidate.job.flags)) {
        askForGang(others);
    } else {
        askSlurm();
    }
    m_picked = NodeSet(m_cluster->topology.nodes.size(), m_scheduled.nodes);
    m_taken = NodeSet(m_cluster->topology.nodes.size(), nodes());
}

void JobPreview::askSlurm()
{
    m_request = parseJobFlags(m_candidate.job.flags);
    if (!m_request.value) {
        m_scheduled.reason = m_request.error;
        return;
    }
    const JobRequest& request = *m_request.value;
    m_scheduled = {m_cluster->policy->place(request, m_occupancy)};
    m_caveats = m_cluster->policy->caveatsOf(request);
    if (m_scheduled.nodes.empty()) {
        m_alternatives = findAlternatives(*m_cluster, request, m_occupancy);
    } else {
        m_packed = m_cluster->pack.choose(request, m_occupancy);
        m_gain = m_cluster->pack.gainOver(request, m_occupancy, m_packed, m_scheduled.nodes);
    }
}

void JobPreview::askForGang(const Scenario& others)
{
    const Parsed<GangRequest> gang = parseGangFlags(m_candidate.job.flags);
    m_gang = gang.value;
    m_policy = PolicyKind::Slurm; // pack is only for Slurm's jobs
    if (!m_gang) {
        m_scheduled.reason = gang.error;
        return;
    }
    m_room = podRoomOf(*m_cluster, others);
    m_scheduled = m_cluster->gangs().place(*m_gang, m_room);
    m_caveats = gangCaveats(*m_cluster, others, *m_gang);
    if (m_scheduled.state == PlacementState::Pending) {
        m_alternatives = findGangAlternatives(*m_cluster, *m_gang, m_room);
    }
}

int JobPreview::gpusTakenOn(NodeId node) const
{
    const auto found = std::ranges::lower_bound(holdings(), node, {}, &Holding::node);
    return found != holdings().end() && found->node == node ? static_cast<int>(found->resources.gpus) : 0;
}

const NodeList& JobPreview::nodes() const
{
    if (plan() != nullptr) {
        return m_plan->nodes;
    }
    if (!m_pinned.empty()) {
        return m_pinned;
    }
    return m_policy == PolicyKind::Pack ? m_packed : m_scheduled.nodes;
}

void JobPreview::aim(const NodeList& target, const QString& targetName)
{
    m_targetName = target.empty() ? QString() : targetName;
    m_pinned.clear();
    if (!target.empty() && m_request.value && plan() == nullptr) {
        m_pinned = m_cluster->policy->chooseWithin(*m_request.value, m_occupancy, target);
    } else if (!target.empty() && m_gang) {
        GangPlacement within = m_cluster->gangs().place(*m_gang, m_room, target);
        m_pinned = std::move(within.nodes);
        m_pinnedHoldings = std::move(within.holdings);
    }
    m_taken = NodeSet(m_cluster->topology.nodes.size(), nodes());
}

void JobPreview::setPlan(DefragPlan plan, const Scenario& scenario)
{
    for (const Move& move : plan.moves) {
        m_vacated.insert(scenario.jobs[move.job].nodes);
        m_movedTo.insert(move.to);
        m_movedNames.push_back(excerpt(scenario.jobs[move.job].name, 32));
    }
    m_plan = std::move(plan);
    aim({}, {});
}

Occupancy JobPreview::occupancyAfter() const
{
    Scenario alone;
    alone.jobs.add({.flags = m_candidate.job.flags, .nodes = nodes(), .holdings = holdings()});
    Occupancy after{m_occupancy.busy.without(m_vacated), m_occupancy.down};
    after.busy |= m_movedTo;
    after.busy |= m_cluster->occupancyOf(alone).busy;
    return after;
}

QString JobPreview::headline() const
{
    const QString name = excerpt(m_candidate.job.name, 32)
                         + (m_candidate.change.isEmpty() ? QString() : u" (%1)"_s.arg(m_candidate.change));
    if (m_scheduled.state == PlacementState::Unknown) {
        return Tr::tr("%1 cannot be previewed").arg(name);
    }
    if (nodes().empty()) {
        return (m_scheduled.state == PlacementState::Pending ? Tr::tr("%1 would wait") : Tr::tr("%1 would be rejected"))
            .arg(name);
    }
    if (plan() != nullptr) {
        return Tr::tr("Moving %1 lets %2 start").arg(quantity::jobs(countOf(m_plan->moves)), name);
    }
    const QString spread = describeSpread(*m_cluster, nodes());
    if (!m_pinned.empty()) {
        return Tr::tr("Pin %1 to %2: %3").arg(name, excerpt(m_targetName, 32), spread);
    }
    return Tr::tr("%1 gives %2 %3").arg(isPinned() ? Tr::tr("Pack") : schedulerName(), name, spread);
}

QString JobPreview::remarkOnChoice() const
{
    if (!m_pinned.empty()) {
        return m_pinned == m_scheduled.nodes ? QString() : Tr::tr("%1's own choice is outlined.").arg(schedulerName());
    }
    if (!m_targetName.isEmpty()) {
        return Tr::tr("It does not fit in %1.").arg(excerpt(m_targetName, 32));
    }
    if (m_gain.count > 0) {
        return (m_policy == PolicyKind::Pack ? Tr::tr("That keeps %1 than Slurm's choice, which is outlined.")
                                             : Tr::tr("The pack policy would keep %1."))
            .arg(describeGain(m_gain));
    }
    return m_policy == PolicyKind::Pack ? Tr::tr("The pack policy finds nothing better.") : QString();
}

QString JobPreview::detail() const
{
    QStringList sentences = m_caveats;
    if (plan() != nullptr) {
        sentences += {m_plan->summary(), Tr::tr("To move: %1.").arg(excerpt(m_movedNames.join(u", "), 160))};
    } else if (nodes().empty()) {
        sentences += {m_plan ? Tr::tr("Moving jobs does not make room. %1").arg(m_plan->reason) : m_scheduled.reason,
                      describeAlternatives(m_alternatives)};
    } else {
        sentences += {remarkOnChoice(), briefHostList(m_cluster->topology.namesOf(nodes()))};
        if (!m_gang && m_cluster->topologies.size() > 1) {
            sentences.back() += u". "_s + m_cluster->describeScheduling(partition()) + u'.';
        }
    }
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

} // namespace rackwright
