#pragma once

#include "app/desktop/sourcecommands.h"
#include "views/panels/faultpanel.h"

namespace rackwright {

/// Accepting findings, and comparing the open cluster with another.
class FaultCommands : public QObject {
    Q_OBJECT

public:
    FaultCommands(const Workbench& bench, SourceCommands& sources, FaultPanel& panel);

    /// It goes on through refreshes and edits, until it is ended.
    void compareWith(const LoadRequest& request, const QString& title);
    void compareWith(const Snapshot& snapshot);
    [[nodiscard]] bool isWorking() const { return m_loading.isRunning() || m_comparing.isRunning(); }

Q_SIGNALS:
    void reported(const QString& message);

private:
    void showFindings();
    void accept(const Finding& finding);
    void saveFixList();
    void chooseOtherSide();
    void start(const QString& title, const std::function<Result<Fragment>(const std::stop_token&)>& load);
    void compare();
    void endComparison();

    Workbench m_bench;
    SourceCommands& m_sources;
    FaultPanel& m_panel;
    ClusterPtr m_other;
    Scenario m_otherScenario;
    QString m_otherTitle;
    LatestTask m_loading;
    LatestTask m_comparing;
};

} // namespace rackwright
