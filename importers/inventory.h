#pragma once

#include "importers/importer.h"
#include "importers/table.h"
#include "importers/workbook.h"

namespace rackwright {

/// What an inventory's column can mean.
struct InventoryColumn {
    QString key; // in ImportContext::settings, whose value is a heading, or empty for no column
    QString label;
    bool isRequired = false;
    QStringList headings; // that are taken for it, best first, as headingKey() has them
};

[[nodiscard]] std::vector<InventoryColumn> inventoryColumns();

/// A table with our best reading of its headings, for the user to confirm.
struct InventoryPreview {
    TableHeading heading;
    std::vector<CsvRow> rows;
    QStringList names; // the headings, with a number on those that are empty or repeated
    Settings columns;
};

/// Empty if the text is no table.
[[nodiscard]] std::optional<InventoryPreview> previewInventory(QByteArrayView text, const Settings& chosen);

/// Whether it is clear which columns hold the hosts and the racks, by the chosen headings or by the usual ones.
[[nodiscard]] bool fitsInventory(QByteArrayView text, const Settings& chosen);

/// Reads the sheets as one inventory.
[[nodiscard]] Result<Fragment> readInventorySheets(const std::vector<Worksheet>& sheets, const ImportContext& context);

} // namespace rackwright
