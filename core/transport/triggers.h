#pragma once

#include <QStringList>

#include <chrono>
#include <optional>
#include <vector>

namespace rackwright {

/// Joins a burst of triggers into one run. A run is due once none has come for `quiet`, or `longestWait` after the
/// first, so that a steady stream cannot put it off for ever.
class Coalescer {
public:
    using Clock = std::chrono::steady_clock;

    Coalescer(Clock::duration quiet, Clock::duration longestWait)
        : m_quiet(quiet)
        , m_longestWait(longestWait)
    {
    }

    void trigger(Clock::time_point now = Clock::now());
    [[nodiscard]] bool isDue(Clock::time_point now = Clock::now()) const;
    /// Returns how many triggers the run stands for. Those that come during it make another.
    int take();

private:
    Clock::duration m_quiet;
    Clock::duration m_longestWait;
    Clock::time_point m_first;
    Clock::time_point m_last;
    int m_count = 0;
};

/// Notices when files are written, replaced, made or removed. It looks each time, as a network file system
/// tells no watcher of what another host writes.
class FileStamps {
public:
    explicit FileStamps(QStringList paths = {});

    /// Since the last call.
    [[nodiscard]] bool haveChanged();
    [[nodiscard]] const QStringList& paths() const { return m_paths; }

private:
    QStringList m_paths;
    std::vector<qint64> m_stamps;
};

} // namespace rackwright
