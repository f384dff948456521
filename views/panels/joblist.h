#pragma once

#include "views/panels/joblistmodel.h"

#include <QListView>

namespace rackwright {

/// Jobs to drag. Choosing a waiting one previews it, and Enter or a double click places it.
class JobList : public QListView {
public:
    explicit JobList(ViewState& state, QWidget* parent = nullptr);

    /// None if no job of the scenario is chosen.
    [[nodiscard]] JobId chosenJob() const;
    void choose(JobId job);

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void startDrag(Qt::DropActions actions) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] const Candidate* chosen() const;
    void activate();
    void followState();

    ViewState& m_state;
    JobListModel* m_model;
    bool m_isChoosing = false;
};

} // namespace rackwright
