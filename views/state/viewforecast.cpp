// The forecast, the likely starts and the cursor that looks ahead.

#include "views/state/viewstate.h"

namespace rackwright {

void ViewState::takeOutlook(OutlookPtr outlook)
{
    m_outlook = std::move(outlook);
    playQueue();
    Q_EMIT forecastChanged();
}

void ViewState::playQueue()
{
    if (m_runTimes.isEmpty() || m_outlook->forecast.jobs.empty()) {
        return;
    }
    m_playing.start(
        [outlook = m_outlook, history = m_runTimes](const std::stop_token& stop) {
            return queue::likelyStarts(*outlook->cluster, outlook->scenario, history, stop);
        },
        [this](queue::LikelyStarts starts) {
            m_likelyStarts = std::move(starts);
            Q_EMIT forecastChanged();
            if (m_preview && m_preview->isQueued()) {
                playWithPreview();
                Q_EMIT previewChanged();
            }
        });
}

const queue::LikelyStart* ViewState::likelyStartOf(JobId job) const
{
    const queue::JobForecast* forecast = forecastOf(job);
    const auto found = forecast != nullptr && forecast->state == PlacementState::Pending
                           ? m_likelyStarts.find(forecast->job)
                           : m_likelyStarts.end();
    return found != m_likelyStarts.end() ? &found->second : nullptr;
}

const queue::JobForecast* ViewState::forecastOf(JobId job) const
{
    return m_outlook != nullptr && job && !m_scenario.jobs[job].isPlaced() ? m_outlook->of(presentId(job)) : nullptr;
}

JobId ViewState::shownId(JobId present) const
{
    if (!m_presentIds) {
        return present;
    }
    const auto found = std::ranges::lower_bound(*m_presentIds, present);
    return found != m_presentIds->end() && *found == present ? JobId(static_cast<int>(found - m_presentIds->begin()))
                                                             : JobId();
}

void ViewState::lookAt(const QDateTime& time)
{
    if (m_outlook == nullptr || time <= m_outlook->forecast.now) {
        returnToNow();
    } else if (time != m_cursor) {
        endPreview();
        m_cursor = time;
        m_forecasting.start(
            [outlook = m_outlook, time](const std::stop_token&) {
                return queue::futureOf(*outlook->cluster, outlook->scenario, outlook->forecast, time);
            },
            [this](queue::Future future) { showMoment(std::move(future.scenario), std::move(future.presentIds)); });
        Q_EMIT cursorChanged();
    }
}

void ViewState::returnToNow()
{
    if (isAhead()) {
        m_forecasting.cancel();
        m_cursor = {};
        showMoment(m_outlook->scenario, std::nullopt);
        Q_EMIT cursorChanged();
    }
}

void ViewState::showMoment(Scenario scenario, std::optional<std::vector<JobId>> presentIds)
{
    const JobId* shown = std::get_if<JobId>(&m_selection);
    const JobId selected = shown != nullptr ? presentId(*shown) : JobId();
    m_scenario = std::move(scenario);
    m_presentIds = std::move(presentIds);
    if (selected) {
        m_selection = shownId(selected) ? Subject(shownId(selected)) : Subject();
    }
    measure();
    announce();
}

} // namespace rackwright
