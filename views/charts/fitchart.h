#pragma once

#include "views/state/viewstate.h"
#include "views/widgets/drawing.h"
#include "views/widgets/latesttask.h"

#include <QWidget>

class QCustomPlot;
class QLabel;

namespace rackwright {

/// How many jobs of each size would still start, and the largest that would: now, and after the job being tried.
class FitChart : public QWidget {
public:
    struct Room {
        std::vector<int> fits; // by size; empty if it was not measured
        int largest = 0;
        int largestInSegments = 0;
    };
    struct Counts {
        std::vector<int> sizes;
        Room now;
        Room after;
    };

    explicit FitChart(const ViewState& state, QWidget* parent = nullptr);

    void present(Counts counts);
    [[nodiscard]] const Counts& counts() const { return m_counts; }
    [[nodiscard]] bool isComplete() const { return !m_counting.isRunning(); }
    [[nodiscard]] Drawing drawing(QSize size) const;

private:
    void count();
    void plot();
    void showMeasures();

    const ViewState& m_state;
    QCustomPlot* m_plot;
    QLabel* m_largest;
    QLabel* m_segmented;
    Counts m_counts;
    QString m_partition; // of the job being tried
    bool m_isNowStale = true;
    LatestTask m_counting;
};

} // namespace rackwright
