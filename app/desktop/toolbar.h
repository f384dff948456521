#pragma once

#include "app/desktop/actions.h"
#include "views/viewstate.h"

#include <QToolBar>

namespace rackwright {

/// The main actions, with the colouring and the search that all views share.
class ToolBar : public QToolBar {
public:
    ToolBar(const Actions& actions, ViewState& state);

private:
    void addColouring(ViewState& state, QAction* enabledWith);
    void addSearch(ViewState& state, QAction* search);
    void addIconOnly(QAction* action);
};

} // namespace rackwright
