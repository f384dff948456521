#pragma once

#include "app/desktop/shell/commandcontext.h"
#include "app/desktop/simulation/advisortab.h"
#include "app/desktop/simulation/packingtab.h"

class QStackedWidget;
class QTabBar;

namespace rackwright {

class LineChart;
class ReplayView;
class RunSummary;

/// The settings of a simulation, the project's runs side by side, the advisor, and packing below the node.
class SimulatePage : public QWidget {
public:
    explicit SimulatePage(const CommandContext& context);

    [[nodiscard]] bool isWorking() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] QWidget* makeSettings();
    [[nodiscard]] QWidget* makeRunList();
    [[nodiscard]] std::vector<sim::RunPtr> selectedRuns() const;
    /// The selected ones or, if none is, the latest few.
    [[nodiscard]] std::vector<sim::RunPtr> shownRuns() const;
    /// Its runs are only shown, until they are kept.
    void rerun();
    void askForRerun();
    void runAndKeep();
    void keep(std::vector<sim::Run> runs);
    void listRuns();
    void showTab();
    void deleteRuns();
    void addScenario(Scenario scenario);

    const CommandContext& m_context;
    Document& m_document;
    SimulationForm* m_form;
    WorkButton* m_start;
    RunSummary* m_summary;
    QTimer m_pause; // so that a control can move on
    LatestTask m_drafting;
    std::vector<sim::RunPtr> m_drafts;
    QString m_refusal;
    bool m_areDraftsStale = true;
    std::vector<sim::RunPtr> m_listed;
    SheetModel* m_model;
    QTableView* m_table = nullptr;
    QWidget* m_runList = nullptr;
    QPushButton* m_delete = nullptr;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    std::array<LineChart*, 3> m_charts{}; // by RunChart
    ReplayView* m_replay;
    AdvisorTab* m_advisor;
    PackingTab* m_packing;
    QLabel* m_caption;
};

} // namespace rackwright
