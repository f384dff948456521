// The job that is being tried.

#include "views/state/viewstate.h"

namespace rackwright {

void ViewState::beginPreview(const Candidate& candidate)
{
    if (isAhead()) {
        return;
    }
    m_planning.cancel();
    m_preview.emplace(m_cluster, m_scenario, candidate, *m_policy);
    if (!candidate.job.traffic.isNone()) {
        m_preview->priceOn(m_traffic.network());
    }
    playWithPreview();
    m_previewTarget = {};
    Q_EMIT previewChanged();
    Q_EMIT appearanceChanged();
}

void ViewState::playWithPreview()
{
    m_playingWithPreview.cancel();
    if (!m_preview || !m_preview->mayWait() || m_runTimes.isEmpty()) {
        return;
    }
    const JobId listed = m_preview->candidate().id;
    if (m_preview->isQueued()) {
        const queue::LikelyStart* known = likelyStartOf(listed);
        m_preview->setLikelyStart(known != nullptr ? std::optional(*known) : std::nullopt);
        return;
    }
    m_playingWithPreview.start(
        [cluster = m_cluster, scenario = m_scenario, listed, request = *m_preview->request(),
         history = m_runTimes](const std::stop_token& stop) {
            Scenario others = scenario;
            if (listed) {
                others.jobs.remove(listed);
            }
            return queue::likelyStartOf(*cluster, others, request, history, stop);
        },
        [this](const std::optional<queue::LikelyStart>& start) {
            if (m_preview) {
                m_preview->setLikelyStart(start);
                Q_EMIT previewChanged();
            }
        });
}

void ViewState::aimPreview(const Subject& target)
{
    if (!m_preview || target == m_previewTarget) {
        return;
    }
    m_previewTarget = target;
    m_preview->aim(nodesIn(target), nameOf(*m_cluster, m_scenario, target));
    Q_EMIT previewChanged();
    Q_EMIT appearanceChanged();
}

void ViewState::endPreview()
{
    m_planning.cancel();
    if (m_preview) {
        m_preview.reset();
        m_previewTarget = {};
        Q_EMIT previewChanged();
        Q_EMIT appearanceChanged();
    }
}

void ViewState::setPolicy(const PlacementPolicy& policy)
{
    m_policy = &policy;
    if (m_preview) {
        beginPreview(Candidate(m_preview->candidate()));
    }
}

void ViewState::makeRoom()
{
    if (!m_preview || !m_preview->mayMakeRoom()) {
        return;
    }
    Scenario others = m_scenario;
    if (const JobId own = m_preview->candidate().id) {
        others.jobs[own].requeue();
    }
    m_planning.start([cluster = m_cluster, others, request = *m_preview->request()](
                         const std::stop_token& stop) { return planDefragmentation(*cluster, others, request, stop); },
                     [this](DefragPlan plan) {
                         m_preview->setPlan(std::move(plan), m_scenario);
                         Q_EMIT previewChanged();
                         Q_EMIT appearanceChanged();
                     });
    Q_EMIT previewChanged();
}

void ViewState::commitPreview()
{
    if (!m_preview || m_preview->nodes().empty()) {
        return;
    }
    Candidate placed = m_preview->candidate();
    placed.job.nodes = m_preview->nodes();
    placed.job.holdings = m_preview->holdings();
    placed.job.pinned = m_preview->isPinned();
    placed.moves = m_preview->plan() != nullptr ? m_preview->plan()->moves : std::vector<Move>();
    Q_EMIT placementRequested(placed);
}

void ViewState::submitPreview()
{
    if (m_preview && m_preview->mayWait()) {
        Q_EMIT queueingRequested(Candidate(m_preview->candidate()));
    } else {
        commitPreview();
    }
}

} // namespace rackwright
