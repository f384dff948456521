#pragma once

#include "views/widgets/latesttask.h"

#include <QTimer>
#include <QWidget>

#include <atomic>

class QProgressBar;
class QPushButton;

namespace rackwright {

/// A button that starts work off the GUI thread, shows its progress, and meanwhile cancels it.
class WorkButton : public QWidget {
public:
    using Counter = std::shared_ptr<std::atomic<int>>;

    /// `begin` is called for a click while nothing runs, and may call `start`.
    WorkButton(const QString& text, const QString& name, const std::function<void()>& begin);

    /// `work` takes a stop token, and a counter of the `steps` that it has done.
    template <typename Work, typename Done>
    void start(int steps, Work work, Done done)
    {
        m_done = std::make_shared<std::atomic<int>>(0);
        m_task.start(
            [work = std::move(work), counter = m_done](const std::stop_token& stop) { return work(stop, *counter); },
            [this, done = std::move(done)](auto&& result) {
                showState(0);
                done(std::forward<decltype(result)>(result));
            });
        showState(steps);
    }
    void cancel();
    [[nodiscard]] bool isWorking() const { return m_task.isRunning(); }

private:
    void showState(int steps);

    QString m_text;
    QPushButton* m_button;
    QProgressBar* m_progress;
    QTimer m_poll;
    Counter m_done;
    LatestTask m_task;
};

} // namespace rackwright
