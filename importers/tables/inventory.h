#pragma once

#include "importers/reading/importer.h"
#include "importers/reading/workbook.h"
#include "importers/tables/inventorycolumns.h"

namespace rackwright {

/// Also takes any table that no other importer knows, and asks which column is which.
extern const Importer inventoryImporter;

/// Reads the sheets as one inventory.
[[nodiscard]] Result<Fragment> readInventorySheets(const std::vector<Worksheet>& sheets, const ImportContext& context);

} // namespace rackwright
