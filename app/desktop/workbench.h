#pragma once

#include "app/desktop/actions.h"
#include "app/desktop/document.h"
#include "app/desktop/opener.h"
#include "views/viewstate.h"

#include <QAction>

namespace rackwright {

/// What every group of commands works with.
struct Workbench {
    QWidget& window;
    Document& document;
    Opener& opener;
    ViewState& state;
    const Actions& actions;
};

inline void enable(std::initializer_list<QAction*> actions, bool isEnabled)
{
    for (QAction* action : actions) {
        action->setEnabled(isEnabled);
    }
}

} // namespace rackwright
