#pragma once

#include <QWidget>

#include "views/state/viewstate.h"
#include <QFrame>
#include <functional>

namespace rackwright {

/// What the window offers while no cluster is open: a large button for each action, beside a picture of the demo.
class WelcomePage : public QFrame {
public:
    WelcomePage(const QList<QAction*>& choices, const ViewState& state,
                const std::function<void(const QStringList&)>& openRecent);
};

} // namespace rackwright
