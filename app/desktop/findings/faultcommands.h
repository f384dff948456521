#pragma once

#include "app/desktop/sources/sourcecommands.h"
#include "views/panels/faultpanel.h"

namespace rackwright {

/// What the open cluster is held against.
struct Comparison {
    ClusterPtr cluster; // null while there is nothing
    Scenario scenario;
    QString title;
};

/// Accepting findings, and comparing the open cluster with another.
class FaultCommands : public QObject {
    Q_OBJECT

public:
    FaultCommands(const CommandContext& context, SourceCommands& sources, FaultPanel& panel);

    /// It goes on through refreshes and edits, until it is ended.
    void compareWith(const LoadRequest& request, const QString& title);
    void compareWith(const Snapshot& snapshot);
    void compareWith(const Comparison& comparison);
    [[nodiscard]] const Comparison& comparison() const { return m_other; }
    [[nodiscard]] bool isWorking() const { return m_loading.isRunning() || m_comparing.isRunning(); }

Q_SIGNALS:
    void reported(const QString& message);

private:
    void showFindings();
    void accept(const Finding& finding);
    void saveFixList();
    void chooseOtherSide();
    void start(const QString& title, const std::function<Result<Project>(const std::stop_token&)>& load);
    void compare();
    void endComparison();

    CommandContext m_context;
    SourceCommands& m_sources;
    FaultPanel& m_panel;
    Comparison m_other;
    LatestTask m_loading;
    LatestTask m_comparing;
};

} // namespace rackwright
