#pragma once

#include <QObject>
#include <QThreadPool>

#include <memory>
#include <stop_token>

namespace rackwright {

/// Runs work off the GUI thread. Starting more stops what runs and drops its result, so the latest request wins.
class LatestTask : public QObject {
public:
    LatestTask() = default;
    ~LatestTask() override
    {
        cancel();
        m_pool.waitForDone();
    }
    Q_DISABLE_COPY_MOVE(LatestTask)

    /// `work` takes a stop token and must own what it reads. `done` gets its result on this object's thread.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        cancel();
        m_stop = std::stop_source();
        m_isRunning = true;
        m_pool.start([this, stop = m_stop.get_token(), work = std::move(work), done = std::move(done)] {
            if (stop.stop_requested()) {
                return;
            }
            const auto result = std::make_shared<decltype(work(stop))>(work(stop));
            const auto deliver = [this, stop, result, done] {
                if (!stop.stop_requested()) {
                    m_isRunning = false;
                    done(std::move(*result));
                }
            };
            QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
        });
    }

    void cancel()
    {
        m_stop.request_stop();
        m_isRunning = false;
    }
    [[nodiscard]] bool isRunning() const { return m_isRunning; }

private:
    std::stop_source m_stop;
    bool m_isRunning = false;
    QThreadPool m_pool;
};

} // namespace rackwright
