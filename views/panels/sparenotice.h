#pragma once

#include "core/planning/planning.h"
#include "views/state/viewstate.h"

#include <QFrame>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace rackwright {

/// Appears while a job has a failed node, and offers the spare in that node's rack.
class SpareNotice : public QFrame {
    Q_OBJECT
public:
    explicit SpareNotice(const ViewState& state, QWidget* parent = nullptr);

Q_SIGNALS:
    void swapRequested(rackwright::JobId job, const std::vector<rackwright::Swap>& swaps);
    void requeueRequested(const std::vector<rackwright::JobId>& jobs);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    const ViewState& m_state;
    QLabel* m_text;
    QPushButton* m_swap;
    QPushButton* m_requeue;
    QBoxLayout* m_buttons;
    JobId m_job;
    std::vector<Swap> m_swaps;
    std::vector<JobId> m_stricken;
};

} // namespace rackwright
