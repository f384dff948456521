#include "app/desktop/shell/trail.h"

#include "views/canvas/canvas.h"

#include <QActionGroup>
#include <QScopedValueRollback>

namespace rackwright {

Trail::Trail(const Actions& actions, ViewState& state, ClusterPane& pane)
    : m_actions(actions)
    , m_state(state)
    , m_pane(pane)
{
    m_settling.setSingleShot(true);
    connect(&m_settling, &QTimer::timeout, this, &Trail::arrive);
    connect(&state, &ViewState::selectionChanged, this, &Trail::leave);
    for (const QAction* page : actions.overview->actionGroup()->actions()) {
        connect(page, &QAction::toggled, this, &Trail::leave);
    }
    connect(actions.back, &QAction::triggered, this, [this] { step(-1); });
    connect(actions.forward, &QAction::triggered, this, [this] { step(1); });
    connect(&state, &ViewState::startedOver, this, [this] {
        m_stops.clear();
        m_current = -1;
    });
    connect(&state, &ViewState::clusterChanged, this, [this] { forget([](const Subject&) { return true; }); });
    connect(&state, &ViewState::usageChanged, this,
            [this] { forget([](const Subject& subject) { return std::holds_alternative<JobId>(subject); }); });
    enableActions();
}

void Trail::leave()
{
    if (m_isStepping || m_settling.isActive()) {
        return;
    }
    if (m_current >= 0) {
        m_stops[m_current].position = m_canvas->position();
    }
    m_settling.start(0);
}

void Trail::arrive()
{
    constexpr int mostKept = 100;
    m_settling.stop();
    const Stop here{m_actions.overview->actionGroup()->checkedAction(), m_state.selection()};
    if (m_current < 0 || m_stops[m_current].page != here.page || m_stops[m_current].selection != here.selection) {
        m_stops.resize(m_current + 1);
        m_stops.push_back(here);
        m_stops.erase(m_stops.begin(), m_stops.end() - std::min(mostKept, countOf(m_stops)));
        m_current = countOf(m_stops) - 1;
    }
    m_canvas = &m_pane.canvas();
    enableActions();
}

void Trail::step(int way)
{
    if (m_settling.isActive()) {
        arrive();
    }
    if (m_current + way < 0 || m_current + way >= countOf(m_stops)) {
        return;
    }
    const QScopedValueRollback stepping(m_isStepping, true);
    m_stops[m_current].position = m_canvas->position();
    m_current += way;
    const Stop& stop = m_stops[m_current];
    stop.page->trigger();
    m_state.select(stop.selection);
    m_canvas = &m_pane.canvas();
    m_canvas->moveTo(stop.position);
    enableActions();
}

/// Ids mean other things after an edit.
void Trail::forget(const std::function<bool(const Subject&)>& isStale)
{
    for (int index = 0; index < countOf(m_stops); ++index) {
        if (isStale(m_stops[index].selection)) {
            m_stops[index].selection = index == m_current ? m_state.selection() : Subject();
        }
    }
}

void Trail::enableActions()
{
    m_actions.back->setEnabled(m_current > 0);
    m_actions.forward->setEnabled(m_current + 1 < countOf(m_stops));
}

} // namespace rackwright
