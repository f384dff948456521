#include "app/desktop/restart.h"

#include "app/desktop/shell/languages.h"

#include <QMenu>

namespace rackwright {
namespace {

/// The switches whose state no setting keeps.
QList<QAction*> togglesOf(const Actions& actions)
{
    return actions.keepCurrent->actions() << actions.simulate;
}

} // namespace

std::unique_ptr<MainWindow> restartWindow(std::unique_ptr<MainWindow> window, const QString& language)
{
    window->saveLayout();
    const QByteArray geometry = window->saveGeometry();
    const bool isDark = window->state().theme().isDark;
    const int segment = window->state().segment();
    const PlacementPolicy& policy = window->state().policy();
    const Subject selection = window->state().selection();
    const Comparison comparison = window->faults().comparison();
    const std::vector<Connection> connections = window->sources().trustedConnections();
    QList<bool> toggles;
    std::ranges::transform(togglesOf(window->commands()), std::back_inserter(toggles), &QAction::isChecked);
    DocumentState document = window->document().release();
    window.reset(); // its threads translate too

    useLanguage(language);
    window = std::make_unique<MainWindow>();
    window->setDark(isDark);
    window->resume();
    window->restoreGeometry(geometry);
    window->sources().trust(connections);
    if (document.present.cluster != nullptr) {
        window->document().restore(std::move(document));
        window->state().setPolicy(policy);
        window->state().setSegment(segment);
        window->state().select(selection);
        window->faults().compareWith(comparison);
        for (QAction* toggle : togglesOf(window->commands())) {
            if (toggles.takeFirst()) {
                toggle->setChecked(true);
            }
        }
    }
    window->show();
    return window;
}

} // namespace rackwright
