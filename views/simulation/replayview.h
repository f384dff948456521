#pragma once

#include "core/simulation/run.h"
#include "views/state/viewstate.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;
class QSlider;

namespace rackwright {

/// One run on the rack or domain view, at the moment that a slider picks.
class ReplayView : public QWidget {
    Q_OBJECT

public:
    /// It takes its theme and colouring from `main`, which must outlive it.
    explicit ReplayView(const ViewState& main);
    ~ReplayView() override;
    Q_DISABLE_COPY_MOVE(ReplayView)

    void present(const ClusterPtr& cluster, const sim::RunPtr& run);
    [[nodiscard]] const ViewState& state() const { return m_state; }

Q_SIGNALS:
    void scenarioRequested(const rackwright::Scenario& scenario);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] sim::Seconds moment() const;
    void showMoment();

    ViewState m_state;
    ClusterPtr m_cluster;
    sim::RunPtr m_run;
    std::optional<sim::Replay> m_replay;
    QSlider* m_slider;
    QPushButton* m_play;
    QLabel* m_caption;
    QTimer m_clock;
};

} // namespace rackwright
