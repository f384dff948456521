#pragma once

#include "core/merge/hostnames.h"
#include "importers/reading/importer.h"

namespace rackwright {

/// Whether the text starts with a GUID, an instance id or an address, and a name.
[[nodiscard]] bool recognisesNameMap(QByteArrayView text);

/// Reads lines of a GUID or instance id and a name: a node name map (`0xGUID "name"`), `H-GUID name`, two columns in
/// either order, or a table whose headings say which columns to take.
[[nodiscard]] Result<NameMap> readNameMap(QByteArrayView text, const ImportContext& context);

} // namespace rackwright
