#pragma once

#include "app/desktop/shell/dialog.h"
#include "views/state/viewstate.h"

class QDoubleSpinBox;
class QLabel;
class QLineEdit;

namespace rackwright {

class ResilienceChart;

/// Which segment size leaves most of the cluster usable as nodes fail.
class ResilienceDialog : public Dialog {
public:
    ResilienceDialog(const ViewState& state, QWidget* parent);

private:
    void present();

    ClusterPtr m_cluster;
    QLineEdit* m_segments;
    QDoubleSpinBox* m_rate;
    ResilienceChart* m_chart;
    QLabel* m_outcome;
};

} // namespace rackwright
