#pragma once

#include "exporters/writing/exporter.h"

namespace rackwright {

[[nodiscard]] std::span<const Exporter* const> exporters();
[[nodiscard]] const Exporter* findExporter(QStringView id);

/// Writes and judges an artifact. Errors in the sources refuse it too: what was made of a faulty file is a guess.
[[nodiscard]] Artifact makeArtifact(const Exporter& exporter, const Cluster& cluster, const ExportOptions& options,
                                    const Findings& sourceFindings);

} // namespace rackwright
