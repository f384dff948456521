#pragma once

#include "app/desktop/actions.h"
#include "app/desktop/filecommands.h"
#include "app/desktop/plancommands.h"
#include "app/desktop/workspace.h"

#include <QMainWindow>

class QStackedWidget;

namespace rackwright {

/// Wires the document, the shared view state, the commands and the panels together.
class MainWindow : public QMainWindow {
public:
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    [[nodiscard]] Document& document() { return m_document; }
    [[nodiscard]] Opener& opener() { return m_opener; }
    [[nodiscard]] ViewState& state() { return m_state; }
    [[nodiscard]] const Actions& commands() const { return m_actions; }
    [[nodiscard]] Workspace& workspace() const { return *m_workspace; }

    void setDark(bool isDark);
    /// False while anything that the window will show is still being worked out.
    [[nodiscard]] bool isComplete() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void connectFileActions();
    void connectViewActions();
    void connectPlanActions();
    void showContents();
    void showTitle();
    void enableActions();
    void showMenu(QPoint globalPosition);

    Document m_document;
    Opener m_opener{m_document};
    ViewState m_state;
    FileCommands m_files{*this, m_document, m_opener, m_state};
    PlanCommands m_plans{*this, m_document, m_opener, m_state};
    Actions m_actions;
    Workspace* m_workspace;
    QStackedWidget* m_pages;
};

} // namespace rackwright
