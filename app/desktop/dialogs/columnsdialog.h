#pragma once

#include "app/desktop/dialogs/dialog.h"
#include "importers/inventory.h"

class QComboBox;
class QLabel;
class QTableWidget;

namespace rackwright {

/// Asks which column of a table is which, above its first rows.
class ColumnsDialog : public Dialog {
public:
    ColumnsDialog(const QString& path, const Settings& first, QWidget* parent);

    [[nodiscard]] Settings columns() const;

private:
    void showSheet(const Settings& chosen);
    void judge();

    QString m_path;
    QByteArray m_bytes;
    QByteArray m_text; // of the chosen sheet
    QComboBox* m_sheet;
    QMap<QString, QComboBox*> m_columns;
    QTableWidget* m_rows;
    QLabel* m_outcome;
};

} // namespace rackwright
