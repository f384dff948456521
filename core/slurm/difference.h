#pragma once

#include "core/base/finding.h"
#include "core/model/slurmtopology.h"

namespace rackwright {

struct Change {
    QString kind; // stable, for scripts
    QString message;
    QStringList subjects;
    std::vector<Socket> sockets; // of a cable
    QStringList jobs;            // the running ones that it affects

    /// Its message, and its jobs.
    [[nodiscard]] QString toString() const;
};

/// What differs in meaning between two topologies. Comments, spacing and the way a host list is folded do not count;
/// the order of the entries does, since placement follows it.
[[nodiscard]] std::vector<Change> compareTopologies(const SlurmTopology& before, const SlurmTopology& after);

/// The same for whole files, whose topologies are paired by name.
[[nodiscard]] std::vector<Change> compareTopologies(const std::vector<SlurmTopology>& before,
                                                    const std::vector<SlurmTopology>& after);

} // namespace rackwright
