#pragma once

#include "app/desktop/shell/commandcontext.h"
#include "views/panels/clusterpane.h"

#include <QSplitter>

namespace rackwright {

class FaultPanel;
class FindingList;
class FitChart;
class JobList;
class SourceList;
class TablePanel;

/// The panels around the canvas of an open cluster.
class Workspace : public QWidget {
public:
    explicit Workspace(const CommandContext& context);

    [[nodiscard]] ClusterPane& pane() const { return *m_pane; }
    [[nodiscard]] SourceList& sources() const { return *m_sources; }
    [[nodiscard]] JobList& jobs() const { return *m_jobs; }
    [[nodiscard]] FaultPanel& faults() const { return *m_faults; }
    [[nodiscard]] FindingList& findings() const;
    [[nodiscard]] FitChart& chart() const { return *m_chart; }
    [[nodiscard]] TablePanel& table() const { return *m_table; }

    /// The sizes of the panels, the view and the colouring, between runs.
    void saveLayout() const;
    void restoreLayout();

    /// False while a view or the chart is still being worked out.
    [[nodiscard]] bool isComplete() const;

private:
    [[nodiscard]] QWidget* makeDrawer();
    [[nodiscard]] QWidget* makeStatusStrip();
    void showStatus();

    const Actions& m_actions;
    ViewState& m_state;
    ClusterPane* m_pane;
    SourceList* m_sources;
    JobList* m_jobs;
    FitChart* m_chart;
    TablePanel* m_table;
    FaultPanel* m_faults;
    bool m_hadError = false;
};

} // namespace rackwright
