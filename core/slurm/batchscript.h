#pragma once

#include "core/base/finding.h"

namespace rackwright {

/// The words on a batch script's #SBATCH lines, which sbatch reads up to the first command.
[[nodiscard]] Result<QStringList> readBatchScript(const QString& text, const QString& file);

} // namespace rackwright
