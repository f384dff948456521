#pragma once

#include "app/desktop/shell/actions.h"
#include "views/state/viewstate.h"

#include <QToolBar>

namespace rackwright {

/// The main actions, with the search that all views share.
class ToolBar : public QToolBar {
public:
    ToolBar(const Actions& actions, ViewState& state);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addSearch(ViewState& state, QAction* search);
    QAction* addIconOnly(QAction* action);

    // In the order in which they give way in a narrow window.
    QList<QAction*> m_fileActions; // lose their text
    QList<QAction*> m_extras;      // go, as the menus have them too
    QList<QAction*> m_viewActions; // lose their text
};

} // namespace rackwright
