#pragma once

#include "app/engine/publish/watch.h"

#include <map>

namespace rackwright::cli {

/// The status of `watch`, in Prometheus's text format.
class Metrics {
public:
    /// It carries on the times of the last success and change from what an earlier program wrote there. The path may be
    /// empty.
    explicit Metrics(QString path);

    /// Writes the file anew. If that fails, the file no longer says that all is well, and the findings say why.
    [[nodiscard]] Findings record(const WatchRun& report, const QDateTime& time);

private:
    void note(const WatchRun& report, const QDateTime& time);
    [[nodiscard]] QByteArray text() const;

    QString m_path;
    std::map<RunResult, int> m_runs;
    bool m_isGood = false;
    QDateTime m_lastRun;
    QDateTime m_lastSuccess;
    QDateTime m_lastChange;
    QByteArray m_clusterText; // from the last run that read its sources
};

} // namespace rackwright::cli
