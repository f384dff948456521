#pragma once

#include "core/simulation/workload.h"

/// The Standard Workload Format: 18 fields a job, in which -1 is unknown. Sites add more after them.
namespace rackwright::sim {

[[nodiscard]] bool isSwf(QByteArrayView text);

/// With 0 for `coresPerNode`, the header tells.
[[nodiscard]] Result<Workload> readSwf(QByteArrayView text, const QString& path, int coresPerNode);

} // namespace rackwright::sim
