#pragma once

#include "app/desktop/shell/actions.h"
#include "views/canvas/viewport.h"
#include "views/panels/clusterpane.h"

#include <QTimer>

namespace rackwright {

/// The pages and selections that the planner has been at, for Back and Forward.
class Trail : public QObject {
public:
    Trail(const Actions& actions, ViewState& state, ClusterPane& pane);

private:
    struct Stop {
        QAction* page = nullptr;
        Subject selection;
        std::optional<Viewport::Position> position; // as it was left
    };

    void leave();
    void arrive();
    void step(int way);
    void forget(const std::function<bool(const Subject&)>& isStale);
    void enableActions();

    const Actions& m_actions;
    ViewState& m_state;
    ClusterPane& m_pane;
    std::vector<Stop> m_stops;
    int m_current = -1;
    bool m_isStepping = false;
    Canvas* m_canvas = nullptr; // of the current stop
    QTimer m_settling;          // as one gesture may change both the selection and the page
};

} // namespace rackwright
