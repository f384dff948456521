#include "views/state/viewstate.h"

#include "views/state/search.h"

namespace rackwright {

namespace {

/// Gangs seldom come in segments, so nothing counts as stranded until the user sets one.
int firstSegment(const Cluster& cluster)
{
    return cluster.runsPods() ? std::min(1, usualSegment(cluster)) : usualSegment(cluster);
}

} // namespace

ViewState::ViewState(QObject* parent)
    : QObject(parent)
    , m_cluster(std::make_shared<const Cluster>(Topology()))
{
}

void ViewState::setContents(ClusterPtr cluster, Scenario scenario)
{
    const bool isNewCluster = cluster != m_cluster;
    const bool keepsSegment = firstSegment(*cluster) == firstSegment(*m_cluster);
    if (JobId* job = std::get_if<JobId>(&m_selection)) {
        *job = presentId(*job);
    }
    m_selection = carriedOver(m_selection, {*m_cluster, presentScenario()}, {*cluster, scenario});
    const bool wasAhead = std::exchange(m_cursor, {}).isValid();
    m_presentIds.reset();
    m_outlook.reset();
    m_playing.cancel();
    m_likelyStarts.clear();
    // Listeners let go of the old cluster only when they hear of the new one.
    const ClusterPtr previous = std::exchange(m_cluster, std::move(cluster));
    m_scenario = std::move(scenario);
    m_planning.cancel();
    m_preview.reset();
    m_previewTarget = {};
    m_segment = keepsSegment ? m_segment : firstSegment(*m_cluster);
    measure();
    if (m_keepsForecast) {
        m_forecasting.start([shared = m_cluster, present = m_scenario](
                                const std::stop_token& stop) { return makeOutlook(shared, present, stop); },
                            [this](OutlookPtr outlook) { takeOutlook(std::move(outlook)); });
    }
    if (isNewCluster) {
        m_health = Health(*m_cluster, m_findings);
        Q_EMIT clusterChanged();
    }
    announce();
    if (wasAhead) {
        Q_EMIT cursorChanged();
    }
}

void ViewState::measure()
{
    m_usage = Usage(*m_cluster, m_scenario, m_segment);
    m_census = Census(m_cluster->topology, m_usage);
    m_traffic.setContents(m_cluster, m_scenario);
    m_selectedNodes = NodeSet(m_cluster->topology.nodes.size(), nodesIn(m_selection));
    recolour();
}

void ViewState::announce()
{
    Q_EMIT usageChanged();
    Q_EMIT selectionChanged();
    Q_EMIT previewChanged();
    Q_EMIT appearanceChanged();
}

void ViewState::recolour()
{
    // A job keeps its colour as time goes on.
    const Table<JobId, int> presentHues = huesOf(cluster(), presentScenario(), m_colouring);
    Table<JobId, int> hues;
    for (const JobId id : m_scenario.jobs.ids()) {
        hues.add(presentHues[presentId(id)]);
    }
    m_looks = colourNodes(*m_cluster, m_scenario, m_usage, m_colouring, hues, m_theme);
    m_overlay = applyMarkings(m_markings, *m_cluster, m_theme, m_looks);
    SearchResult found = m_search.isEmpty() ? SearchResult() : searchCluster(*m_cluster, m_scenario, m_search);
    m_searchMatch = std::move(found.best);
    if (found.nodes.count() > 0) { // text that names no node may be the start of a command
        fadeOthers(m_looks, found.nodes, m_theme);
    }
}

void ViewState::setFindings(Findings open)
{
    m_findings = std::move(open);
    m_health = Health(*m_cluster, m_findings);
    Q_EMIT findingsChanged();
    Q_EMIT appearanceChanged();
}

void ViewState::setTheme(const Theme& theme)
{
    m_theme = theme;
    recolour();
    Q_EMIT themeChanged();
    Q_EMIT appearanceChanged();
}

void ViewState::setColouring(Colouring colouring)
{
    m_colouring = colouring;
    recolour();
    Q_EMIT measuresChanged();
    Q_EMIT appearanceChanged();
}

void ViewState::startOver()
{
    m_selection = {};
    Q_EMIT startedOver();
}

void ViewState::setMarkings(std::vector<Marking> markings)
{
    if (markings != m_markings) {
        m_markings = std::move(markings);
        recolour();
        Q_EMIT appearanceChanged();
    }
}

void ViewState::setSegment(int segment)
{
    m_segment = segment;
    m_usage = Usage(*m_cluster, m_scenario, m_segment);
    m_census = Census(m_cluster->topology, m_usage);
    recolour();
    Q_EMIT usageChanged();
    Q_EMIT measuresChanged();
    Q_EMIT appearanceChanged();
}

void ViewState::setSearch(const QString& text)
{
    m_search = text.trimmed();
    recolour();
    Q_EMIT appearanceChanged();
}

void ViewState::select(const Subject& subject)
{
    m_selection = subject;
    m_selectedNodes = NodeSet(m_cluster->topology.nodes.size(), nodesIn(subject));
    aimPreview(std::holds_alternative<JobId>(subject) ? Subject() : subject);
    Q_EMIT selectionChanged();
    Q_EMIT appearanceChanged();
}

void ViewState::reveal(const Subject& subject)
{
    select(subject);
    Q_EMIT revealRequested(subject);
}

} // namespace rackwright
