#include "views/state/jobpreview.h"

#include "core/base/hostlist.h"
#include "core/base/quantity.h"
#include "core/base/tr.h"
#include "core/cluster/ledger.h"
#include "core/planning/spread.h"
#include "core/queue/livestate.h"

namespace rackwright {
namespace {

/// Whether the forecast may have something else for this job than its trial.
bool hasOtherTurn(const Scenario& scenario, JobId id, bool isUnchanged)
{
    const Job& job = scenario.jobs[id];
    if (job.isPlaced() || job.source) {
        return !job.isPlaced() && (!isUnchanged || queue::isHeld(job));
    }
    return std::any_of(scenario.jobs.begin(), scenario.jobs.begin() + id.index,
                       [](const Job& other) { return !other.source && !other.isPlaced(); });
}

/// For a job that would start if it were submitted now, but for which the forecast has something else.
QString describeTurn(const Cluster& cluster, const queue::JobForecast& planned, const Scenario& scenario)
{
    if (planned.state == PlacementState::Placed) {
        return Tr::tr("That is if it goes first; in its turn, it gets %1.")
            .arg(briefHostList(cluster.topology.namesOf(planned.nodes)));
    }
    return planned.startsIn ? Tr::tr("That is if it goes first; in its turn, it starts %1.", "a time such as: in 2 h")
                                  .arg(describeStart(planned))
                            : describeWait(planned, scenario);
}

} // namespace

JobPreview::JobPreview(ClusterPtr cluster, const Scenario& scenario, Candidate candidate, const PlacementPolicy& policy)
    : m_cluster(std::move(cluster))
    , m_candidate(std::move(candidate))
    , m_policy(request() != nullptr ? &policy : &slurmPlacement)

    , m_vacated(m_cluster->topology.nodes.size())
    , m_movedTo(m_vacated)
{
    Scenario others = scenario;
    if (m_candidate.id) {
        const Job& listed = scenario.jobs[m_candidate.id];
        m_isQueued = !listed.isPlaced() && listed.options == m_candidate.job.options;
    }
    const JobId queued = m_isQueued ? m_candidate.id : JobId();
    if (m_candidate.id && !queued) {
        others.jobs.remove(m_candidate.id);
    }
    const Ledger ledger(*m_cluster, others);
    m_occupancy = ledger.occupancy();
    m_room = gang() != nullptr ? ledger.podRoom() : PodRoom();
    m_preview = preview(*m_cluster, others, m_candidate.job.options, *m_policy, queued);
    const bool mayBeBettered =
        request() != nullptr && m_policy == &slurmPlacement && !m_preview.chosen.empty() && holdings().empty();
    const Occupancy open = mayBeBettered ? m_preview.trial->occupancyFor(*request()) : Occupancy();
    for (const PlacementPolicy* other : mayBeBettered ? placementPolicies().subspan(1) : placementPolicies().first(0)) {
        const Scheduler& slurm = *m_cluster->scheduler;
        if (const SlotGain gain =
                SlotPacker(slurm).gainOver(*request(), open, other->choose(slurm, *request(), open), m_preview.chosen);
            gain.count > 0) {
            m_hint = Tr::tr("The %1 policy would keep %2.").arg(other->id, describeGain(gain));
        }
    }
    m_picked = NodeSet(m_cluster->topology.nodes.size(),
                       forecast() != nullptr ? forecast()->nodes : m_preview.scheduled.nodes);
    if (m_preview.trial != nullptr && !m_preview.trial->delays().empty()) {
        m_delays = Tr::tr("It delays %1.").arg(describeDelays(m_preview.trial->delays(), others));
    }
    m_taken = NodeSet(m_cluster->topology.nodes.size(), nodes());
    if (m_candidate.id && request() != nullptr && hasOtherTurn(scenario, m_candidate.id, m_isQueued)) {
        keepPlaceInQueue(scenario);
    }
}

void JobPreview::keepPlaceInQueue(const Scenario& scenario)
{
    const queue::JobForecast planned = queue::forecastInTurn(*m_cluster, scenario, m_candidate.id, *request());
    if (planned.startsIn == forecast()->startsIn && planned.nodes == forecast()->nodes) {
        return;
    }
    if (!mayWait()) {
        m_inItsTurn = describeTurn(*m_cluster, planned, scenario);
        return;
    }
    // Whole nodes tell the room only where jobs do not share them.
    const SlurmQueue* within = m_cluster->scheduler->queueOf(partition());
    const Placement alone =
        within != nullptr && within->mostCpus == 0 ? m_cluster->scheduler->place(*request(), m_occupancy) : Placement();
    const QString wait = planned.wait == queue::Wait::Nothing ? Tr::tr("Its turn in the queue has come.")
                                                              : describeWait(planned, scenario);
    m_preview.scheduled.reason = alone.state == PlacementState::Pending ? (alone.reason + u' ' + wait).trimmed() : wait;
    m_planned = planned;
    m_picked = NodeSet(m_cluster->topology.nodes.size(), planned.nodes);
    m_delays.clear();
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
    if (!m_pinned.empty() || m_isTargetFull) {
        return m_pinned;
    }
    return m_preview.chosen;
}

void JobPreview::aim(const NodeList& target, const QString& targetName)
{
    m_targetName = target.empty() ? QString() : targetName;
    m_pinned.clear();
    if (!target.empty() && request() != nullptr && plan() == nullptr) {
        Placement within = m_preview.trial->startNow(*request(), target);
        m_pinned = std::move(within.nodes);
        m_pinnedHoldings = std::move(within.holdings);
    } else if (!target.empty() && gang() != nullptr) {
        Placement within = m_cluster->gangs().place(*gang(), m_room, target);
        m_pinned = std::move(within.nodes);
        m_pinnedHoldings = std::move(within.holdings);
    }
    // A job that is larger than the target cannot have been meant for it.
    m_isTargetFull =
        m_pinned.empty() && plan() == nullptr && !m_preview.chosen.empty() && m_preview.chosen.size() <= target.size();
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
    m_picked = m_plan->moves.empty() ? m_picked : NodeSet(m_cluster->topology.nodes.size());
    aim({}, {});
}

Occupancy JobPreview::occupancyAfter() const
{
    Scenario alone;
    alone.jobs.add({.options = m_candidate.job.options, .nodes = nodes(), .holdings = holdings()});
    Occupancy after{m_occupancy.busy.without(m_vacated), m_occupancy.down};
    after.busy |= m_movedTo;
    after.busy |= occupancyOf(*m_cluster, alone).busy;
    return after;
}

QString JobPreview::headline() const
{
    const QString name = excerpt(m_candidate.job.name, 32)
                         + (m_candidate.change.isEmpty() ? QString() : u" (%1)"_s.arg(m_candidate.change));
    if (m_preview.scheduled.state == PlacementState::Unknown) {
        return Tr::tr("%1 cannot be previewed").arg(name);
    }
    if (m_isTargetFull) {
        return Tr::tr("%1 has no room for %2").arg(excerpt(m_targetName, 32), name);
    }
    if (nodes().empty() && forecast() != nullptr && forecast()->startsIn) {
        return Tr::tr("%1 would start %2", "a job, and a time such as: in 2 h").arg(name, describeStart(*forecast()));
    }
    if (nodes().empty()) {
        return (m_preview.scheduled.state == PlacementState::Pending ? Tr::tr("%1 would wait")
                                                                     : Tr::tr("%1 would be rejected"))
            .arg(name);
    }
    if (plan() != nullptr) {
        return Tr::tr("Moving %1 lets %2 start").arg(quantity::jobs(countOf(m_plan->moves)), name);
    }
    const QString spread = describeSpread(*m_cluster, nodes());
    if (!m_pinned.empty()) {
        return Tr::tr("Pin %1 to %2: %3").arg(name, excerpt(m_targetName, 32), spread);
    }
    return Tr::tr("%1 gives %2 %3").arg(isPinned() ? m_policy->title() : schedulerName(), name, spread);
}

QString JobPreview::remarkOnChoice() const
{
    if (!m_pinned.empty()) {
        return m_pinned == m_preview.scheduled.nodes ? QString()
                                                     : Tr::tr("%1's own choice is outlined.").arg(schedulerName());
    }
    if (!m_targetName.isEmpty()) {
        return Tr::tr("It is larger than %1, so it is not pinned there.").arg(excerpt(m_targetName, 32));
    }
    if (m_preview.gain.count > 0) {
        return Tr::tr("That keeps %1 than Slurm's choice, which is outlined.").arg(describeGain(m_preview.gain));
    }
    return m_policy == &slurmPlacement ? m_hint : Tr::tr("The %1 policy finds nothing better.").arg(m_policy->id);
}

Placement JobPreview::eventualPlacement() const
{
    return nodes().empty() && forecast() != nullptr
               ? Placement{PlacementState::Pending, forecast()->nodes, {}, forecast()->holdings}
               : Placement{PlacementState::Placed, nodes(), {}, holdings()};
}

QString JobPreview::remarkOnSpeed() const
{
    const Placement placement = m_network != nullptr ? eventualPlacement() : Placement();
    if (placement.nodes.size() < 2) {
        return {};
    }
    const traffic::MaybeCost priced = costOf(*m_network, m_candidate.job.traffic, placement.nodes, placement.holdings);
    const traffic::JobCost* cost = std::get_if<traffic::JobCost>(&priced);
    if (cost == nullptr) {
        return Tr::tr("Its speed cannot be told.") + u' ' + std::get<traffic::Obstacle>(priced).reason;
    }
    const QStringList mark{Tr::tr("That rests on assumptions, which Speed lists.")};
    return (QStringList{describe(*cost)} + (cost->assumptions.isEmpty() ? QStringList() : mark) + cost->warnings)
        .join(u' ');
}

QString JobPreview::detail() const
{
    if (m_isTargetFull) {
        return Tr::tr("Drop it on another place to pin it there, or on this bar to let %1 choose.")
            .arg(schedulerName());
    }
    QStringList sentences;
    if (plan() != nullptr) {
        sentences += m_preview.caveats;
        sentences += {m_plan->summary(), Tr::tr("To move: %1.").arg(excerpt(m_movedNames.join(u", "), 160))};
    } else if (nodes().empty()) {
        sentences += m_likelyStart ? Tr::tr("If jobs run as long as they used to, it starts %1.",
                                            "a range such as: in 20 min to 2 h")
                                         .arg(describeRange(*m_likelyStart))
                                   : QString();
        sentences +=
            {m_plan ? Tr::tr("Moving jobs does not make room. %1").arg(m_plan->reason) : m_preview.scheduled.reason,
             describeAlternatives(m_preview.alternatives, m_planned.has_value()), m_delays};
        sentences += m_preview.caveats + QStringList{remarkOnSpeed()};
    } else {
        const bool shares = request() != nullptr && !holdings().empty();
        const QString hosts = briefHostList(m_cluster->topology.namesOf(nodes()));
        const bool hasTurn = m_pinned.empty() && !m_inItsTurn.isEmpty(); // which speaks of those hosts
        sentences += {hasTurn ? hosts + u". "_s + m_inItsTurn : QString(), remarkOnSpeed(), remarkOnChoice(),
                      m_pinned.empty() ? m_delays : QString(),
                      shares ? Tr::tr("It takes %1.").arg(describeShares(holdings())) : QString()};
        sentences += m_preview.caveats;
        const QString scheduling = gang() == nullptr && m_cluster->topologies.size() > 1
                                       ? m_cluster->describeScheduling(partition()) + u'.'
                                       : QString();
        const QString closing = scheduling.isEmpty() ? hosts : u"%1. %2"_s.arg(hosts, scheduling);
        sentences += hasTurn ? scheduling : closing;
    }
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

} // namespace rackwright
