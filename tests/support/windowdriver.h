#pragma once

#include "app/desktop/mainwindow.h"
#include "tests/support/support.h"
#include "views/canvas/canvas.h"

#include <QApplication>

namespace rackwright::test {

/// The real window, worked with the mouse and keyboard as a user would.
class WindowDriver {
public:
    struct Stop {
        QPoint position;             // in the window
        std::function<void()> check; // runs while the drag rests there
    };

    WindowDriver();

    void open(const QStringList& paths);
    void openDemo();
    void save(const QString& path);
    void duplicateScenario(const QString& name);
    /// Waits until nothing is being worked out any more.
    void settle();

    [[nodiscard]] MainWindow& window() { return m_window; }
    [[nodiscard]] ViewState& state() { return m_window.state(); }
    [[nodiscard]] Canvas& canvas() const { return m_window.workspace().pane().canvas(); }
    [[nodiscard]] JobId jobNamed(const QString& name);
    /// Its host list; empty while it waits.
    [[nodiscard]] QString nodesOfJob(const QString& name);

    /// With all its parts unfolded.
    [[nodiscard]] QString inspectorText();

    [[nodiscard]] QPoint centreOf(const QWidget& widget) const;
    [[nodiscard]] QPoint positionOf(const Subject& subject) const;
    [[nodiscard]] QPoint positionOfRow(const QString& text) const;

    void click(QPoint position, Qt::KeyboardModifiers modifiers = {});
    void clickButtonOf(QAction* action);
    /// Presses the open dialog's main button, once it is enabled.
    void confirm();
    void press(const QKeySequence& keys);
    void type(const QString& text);
    /// Drags through the stops, and lets go at the last.
    void drag(QPoint from, const std::vector<Stop>& stops);

    /// The visible child of this type and, if given, name; it may be in a dialog.
    template <typename Widget>
    Widget& find(const QString& name = {})
    {
        Widget* found = nullptr;
        waitUntil([&] {
            for (QWidget* each : m_window.findChildren<QWidget*>()) {
                if (each->isVisible() && (name.isEmpty() || each->objectName() == name) && found == nullptr) {
                    found = dynamic_cast<Widget*>(each);
                }
            }
            return found != nullptr;
        });
        return *found;
    }

    /// Fails the test, by throwing, if it never holds.
    static void waitUntil(const std::function<bool()>& holds);

private:
    void activate();

    MainWindow m_window;
};

} // namespace rackwright::test
