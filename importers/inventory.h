#pragma once

#include "importers/importer.h"
#include "importers/inventorycolumns.h"
#include "importers/workbook.h"

namespace rackwright {

/// Reads the sheets as one inventory.
[[nodiscard]] Result<Fragment> readInventorySheets(const std::vector<Worksheet>& sheets, const ImportContext& context);

} // namespace rackwright
