#pragma once

#include "app/desktop/workbench.h"

#include <QObject>

namespace rackwright {

class Workspace;

/// What the Scenario menu does, and the commands that save a picture, a table or a report.
class ScenarioCommands : public QObject {
    Q_OBJECT
public:
    ScenarioCommands(const Workbench& bench, Workspace& workspace);

Q_SIGNALS:
    void wrote(const QString& path);

private:
    void enableActions();
    void askForName(const QString& title, const QString& suggestion, const std::function<void(const QString&)>& use);
    void duplicate();
    void listMoves();
    void saveReport();
    void announce(const QString& path);

    Workbench m_bench;
    Document& m_document;
};

} // namespace rackwright
