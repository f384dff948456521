#pragma once

#include "app/cli/invocation.h"
#include "app/engine/publish/exportjob.h"

namespace rackwright::cli {

/// What export, apply and watch read alike from their options. The exporter is left to them.
struct OrderedExport {
    std::optional<ExportOrder> order;
    ExitStatus status = ExitStatus::Unusable; // without one
};

[[nodiscard]] OrderedExport readExportOrder(const Invocation& invocation);

struct PreparedExport {
    std::optional<ExportJob> job;
    ExitStatus status = ExitStatus::Unusable; // without one
};

/// Opens the sources, drafts the export for `output`, and reports its findings. There is no job if it is refused.
[[nodiscard]] PreparedExport prepareExport(const Invocation& invocation, const Exporter& exporter,
                                           const QString& output);

} // namespace rackwright::cli
