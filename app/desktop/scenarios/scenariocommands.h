#pragma once

#include "app/desktop/shell/workbench.h"

#include <QObject>

namespace rackwright {

class Workspace;

/// What the Scenario menu does.
class ScenarioCommands : public QObject {

public:
    ScenarioCommands(const Workbench& bench, Workspace& workspace);

private:
    void enableActions();
    void askForName(const QString& title, const QString& suggestion, const std::function<void(const QString&)>& use);
    void duplicate();
    void listMoves();

    Workbench m_bench;
    Document& m_document;
};

} // namespace rackwright
