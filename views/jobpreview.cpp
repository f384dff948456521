#include "views/jobpreview.h"

#include "core/analysis/preview.h"
#include "core/model/hostlist.h"
#include "core/model/tr.h"

namespace rackwright {

JobPreview::JobPreview(ClusterPtr cluster, const Scenario& scenario, Candidate candidate)
    : m_cluster(std::move(cluster))
    , m_candidate(std::move(candidate))
    , m_request(parseJobFlags(m_candidate.job.flags))
{
    Scenario others = scenario;
    if (m_candidate.id) {
        others.jobs.remove(m_candidate.id);
    }
    m_occupancy = m_cluster->occupancyOf(others);
    if (m_request.value) {
        m_scheduled = m_cluster->policy->place(*m_request.value, m_occupancy);
        if (m_scheduled.nodes.empty()) {
            m_alternatives = findAlternatives(*m_cluster, *m_request.value, m_occupancy);
        }
    } else {
        m_scheduled.reason = m_request.error;
    }
    m_picked = NodeSet(m_cluster->topology.nodes.size(), m_scheduled.nodes);
    m_taken = m_picked;
}

void JobPreview::aim(const NodeList& target, const QString& targetName)
{
    m_targetName = target.empty() ? QString() : targetName;
    m_pinned.clear();
    if (!target.empty() && m_request.value) {
        m_pinned = chooseWithin(*m_cluster, *m_request.value, m_occupancy, target);
    }
    m_taken = NodeSet(m_cluster->topology.nodes.size(), nodes());
}

Occupancy JobPreview::occupancyAfter() const
{
    Scenario alone;
    alone.jobs.add({.flags = m_candidate.job.flags, .nodes = nodes()});
    Occupancy after = m_occupancy;
    after.busy.insert(m_cluster->occupancyOf(alone).busy.toList());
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
    const QString spread = describeSpread(*m_cluster, nodes());
    return isPinned() ? Tr::tr("Pin %1 to %2: %3").arg(name, excerpt(m_targetName, 32), spread)
                      : Tr::tr("Slurm gives %1 %2").arg(name, spread);
}

QString JobPreview::detail() const
{
    QStringList sentences;
    if (nodes().empty()) {
        sentences = {m_scheduled.reason, describeAlternatives(m_alternatives)};
    } else {
        if (!isPinned() && !m_targetName.isEmpty()) {
            sentences.push_back(Tr::tr("It does not fit in %1.").arg(excerpt(m_targetName, 32)));
        } else if (isPinned() && m_pinned != m_scheduled.nodes) {
            sentences.push_back(Tr::tr("Slurm's own choice is outlined."));
        }
        sentences.push_back(briefHostList(m_cluster->topology.namesOf(nodes())));
    }
    if (m_request.value) {
        sentences = m_cluster->policy->caveatsOf(*m_request.value) + sentences;
    }
    if (m_cluster->topologies.size() > 1 && !nodes().empty()) {
        sentences.back() += u". "_s + m_cluster->describeScheduling(partition()) + u'.';
    }
    return sentences.join(u' ').trimmed();
}

} // namespace rackwright
