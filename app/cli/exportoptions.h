#pragma once

#include "app/cli/invocation.h"
#include "exporters/writing/exporter.h"

namespace rackwright::cli {

struct PreparedExport {
    std::optional<Artifact> artifact; // that is not refused
    ExitStatus status = ExitStatus::Done;
};

/// Without a value, the status says why.
[[nodiscard]] std::pair<std::optional<ExportOptions>, ExitStatus> readExportOptions(const Invocation& invocation);

/// Reads the options and the sources that export and apply share, writes the artifact, and reports its findings.
[[nodiscard]] PreparedExport prepareExport(const Invocation& invocation, const Exporter& exporter);

} // namespace rackwright::cli
