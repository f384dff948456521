#pragma once

#include <QWidget>

namespace rackwright {

/// What the window offers while no cluster is open: a large button for each action, with its status tip.
class WelcomePage : public QWidget {
public:
    explicit WelcomePage(const QList<QAction*>& choices);
};

} // namespace rackwright
