#pragma once

#include "views/latesttask.h"
#include "views/viewstate.h"

#include <QWidget>

class QCustomPlot;

namespace rackwright {

/// How many jobs of each size would still start, now and after the job being tried.
class FitChart : public QWidget {
public:
    struct Counts {
        std::vector<int> sizes;
        std::vector<int> now;
        std::vector<int> after; // empty without a preview
    };

    explicit FitChart(const ViewState& state, QWidget* parent = nullptr);

    [[nodiscard]] const Counts& counts() const { return m_counts; }
    [[nodiscard]] bool isComplete() const { return !m_counting.isRunning(); }

private:
    void count();
    void plot();

    const ViewState& m_state;
    QCustomPlot* m_plot;
    Counts m_counts;
    QString m_partition; // of the job being tried
    bool m_isNowStale = true;
    LatestTask m_counting;
};

} // namespace rackwright
