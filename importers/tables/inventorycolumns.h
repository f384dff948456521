#pragma once

#include "core/model/origin.h"
#include "importers/reading/table.h"

/// Which column of an inventory is which.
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

/// Whether some row has usual headings for the hosts and the racks.
[[nodiscard]] bool hasInventoryHeading(QByteArrayView text);

/// -1 if there is none.
[[nodiscard]] qsizetype columnNamed(const QStringList& headings, const QString& name);

/// Empty if the columns are clear.
[[nodiscard]] QString doubtAbout(const InventoryPreview& table, const Settings& chosen);

/// Columns are chosen for all tables at once. They are not for one that lacks them, and is clear without.
[[nodiscard]] bool areForAnotherTable(QByteArrayView text, const Settings& chosen);

} // namespace rackwright
