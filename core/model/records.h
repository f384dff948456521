#pragma once

#include <QDateTime>
#include <QString>

#include <algorithm>

namespace rackwright {

/// A finding that the user has decided to live with.
struct Acceptance {
    QString key; // Finding::key()
    QString note;
    QDateTime time;

    bool operator==(const Acceptance&) const = default;
};

/// How full the real cluster was at one time, without anything planned.
struct UsageSample {
    QDateTime time;
    int nodes = 0;
    int busyNodes = 0;
    int downNodes = 0;
    int strandedNodes = 0;
    int gpus = 0; // 0 if unknown
    int busyGpus = 0;
    int strandedGpus = 0;
    int segment = 0; // against which nodes count as stranded

    /// Of the GPUs or, if those are unknown, of the nodes.
    [[nodiscard]] double occupancy() const
    {
        return gpus > 0 ? 1.0 * busyGpus / gpus : 1.0 * busyNodes / std::max(1, nodes);
    }
    bool operator==(const UsageSample&) const = default;
};

} // namespace rackwright
