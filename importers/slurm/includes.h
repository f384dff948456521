#pragma once

#include "importers/reading/importer.h"

namespace rackwright {

/// Reads the file that an Include line names. In a copy of Slurm's folder an absolute path leads nowhere, so the file
/// is then looked for beside the source, under ever shorter ends of that path.
[[nodiscard]] Parsed<IncludedFile> readIncludeOrCopy(const ImportContext& context, const QString& from,
                                                     const QString& name);

} // namespace rackwright
