#pragma once

#include "core/model/topology.h"
#include "core/simulation/workload.h"

namespace rackwright::sim {

/// Whether a file that starts so is meant for `readWorkload`. The output of squeue and scontrol is not.
[[nodiscard]] bool looksLikeJobLog(QByteArrayView head);

/// For a job log or a list of pods, machines or failures: what it is, and which command takes it.
[[nodiscard]] std::optional<Message> whereItBelongs(QByteArrayView head);

/// Jobs from our CSV, sacct's output, a public trace or the Standard Workload Format. Times count from the first
/// submit, except in our CSV. `coresPerNode` turns SWF's processors into nodes; 0 takes it from the file's header.
[[nodiscard]] Result<Workload> readWorkload(const QByteArray& bytes, const QString& path, int coresPerNode = 0);

/// CSV with node_index or node, down_s and up_s.
[[nodiscard]] Result<std::vector<Failure>> readFailures(const QByteArray& bytes, const QString& path,
                                                        const Topology& topology);

} // namespace rackwright::sim
