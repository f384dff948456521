#pragma once

#include "importers/reading/importer.h"

namespace rackwright {

/// In the order in which they are tried.
[[nodiscard]] std::span<const Importer* const> importers();

/// By the id that a project file has for it; null if nothing declares it.
[[nodiscard]] const SourceKind* findSourceKind(QStringView id);

} // namespace rackwright
