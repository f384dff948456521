#pragma once

#include "app/desktop/shell/dialog.h"
#include "importers/tables/inventory.h"
#include "views/state/viewstate.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QTableWidget;

namespace rackwright {

/// Asks which column of a table is which, above its first rows.
class ColumnsDialog : public Dialog {
public:
    /// Columns that no heading names are guessed from their contents, and the host names of the `open` cluster.
    ColumnsDialog(const QString& path, const Settings& first, ClusterPtr open, QWidget* parent);

    [[nodiscard]] Settings columns() const;

private:
    void showSheet(const Settings& chosen);
    void judge();

    ClusterPtr m_open;
    QString m_path;
    QByteArray m_bytes;
    QByteArray m_text; // of the chosen sheet
    QComboBox* m_sheet;
    QCheckBox* m_allSheets;
    QMap<QString, QComboBox*> m_columns;
    QTableWidget* m_rows;
    QLabel* m_outcome;
};

} // namespace rackwright
