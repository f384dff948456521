#pragma once

#include <QWidget>

#include <functional>

namespace rackwright {

/// What the window offers while no cluster is open: a large button for each action, with its status tip.
class WelcomePage : public QWidget {
public:
    WelcomePage(const QList<QAction*>& choices, const std::function<void(const QStringList&)>& openRecent);
};

} // namespace rackwright
