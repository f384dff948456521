#pragma once

#include "core/base/finding.h"
#include "core/simulation/fill.h"

namespace rackwright::sim {

/// CSV with cpu_milli, memory_mib and num_gpu, and perhaps gpu_milli and gpu_spec, as in Alibaba's openb trace.
[[nodiscard]] Result<std::vector<Pod>> readPods(const QByteArray& bytes, const QString& path);

/// That trace's node list: cpu_milli, memory_mib and gpu, and perhaps sn and model. Any other file gives no value and
/// no finding.
[[nodiscard]] Result<std::vector<Machine>> readMachines(const QByteArray& bytes, const QString& path);

/// Pairs GPUs with cores as a gres.conf or the output of nvidia-smi topo -m says. An error if it fits no machine.
[[nodiscard]] Findings pairAsInFile(std::vector<Machine>& machines, const QByteArray& bytes, const QString& path);

} // namespace rackwright::sim
