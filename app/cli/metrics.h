#pragma once

#include "app/cli/publisher.h"

#include <map>

namespace rackwright::cli {

/// The status of `watch`, in Prometheus's text format.
class Metrics {
public:
    /// It carries on the times of the last success and change from what an earlier program wrote.
    explicit Metrics(const QByteArray& earlier);

    void record(const RunReport& report, const QDateTime& time);
    [[nodiscard]] QByteArray text() const;

private:
    std::map<RunResult, int> m_runs;
    bool m_isGood = false;
    QDateTime m_lastRun;
    QDateTime m_lastSuccess;
    QDateTime m_lastChange;
    QByteArray m_clusterText; // from the last run that read its sources
};

} // namespace rackwright::cli
