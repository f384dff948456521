#pragma once

#include "app/desktop/shell/commandcontext.h"

#include <QObject>

namespace rackwright {

class Workspace;

/// What the Scenario menu does.
class ScenarioCommands : public QObject {

public:
    ScenarioCommands(const CommandContext& context, Workspace& workspace);

private:
    void enableActions();
    void askForName(const QString& title, const QString& suggestion, const std::function<void(const QString&)>& use);
    void duplicate();
    void listMoves();

    CommandContext m_context;
    Document& m_document;
};

} // namespace rackwright
