#pragma once

#include "views/clusterpane.h"

#include <QSplitter>

class QLabel;

namespace rackwright {

class FindingList;
class FitChart;
class JobList;

/// The panels around the canvas of an open cluster.
class Workspace : public QSplitter {
public:
    Workspace(ViewState& state, QAction* addSource, QAction* addJob);

    [[nodiscard]] ClusterPane& pane() const { return *m_pane; }
    [[nodiscard]] JobList& jobs() const { return *m_jobs; }
    [[nodiscard]] FindingList& findings() const { return *m_findings; }
    void setFindings(const Findings& findings);
    /// False while a view or the chart is still being worked out.
    [[nodiscard]] bool isComplete() const;

private:
    void revealSubjects(const Finding& finding);

    ViewState& m_state;
    ClusterPane* m_pane;
    JobList* m_jobs;
    FitChart* m_chart;
    FindingList* m_findings;
    QWidget* m_findingsPanel;
};

} // namespace rackwright
