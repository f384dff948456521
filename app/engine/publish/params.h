#pragma once

#include "exporters/writing/exporter.h"

namespace rackwright {

/// Reads Topograph's engine parameters, bare or within a whole request, over these options.
[[nodiscard]] Result<ExportOptions> readExportParams(QByteArrayView text, const QString& file, ExportOptions options);

} // namespace rackwright
