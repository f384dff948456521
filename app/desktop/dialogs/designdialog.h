#pragma once

#include "app/desktop/dialogs/dialog.h"
#include "importers/catalogue.h"

class QComboBox;
class QLabel;
class QSpinBox;

namespace rackwright {

/// Chooses a system from the catalogue, and how many racks of it.
class DesignDialog : public Dialog {
public:
    explicit DesignDialog(QWidget* parent);

    [[nodiscard]] const SystemDesign& system() const;
    [[nodiscard]] int racks() const;

private:
    void summarise();

    QComboBox* m_system;
    QSpinBox* m_racks;
    QLabel* m_summary;
    QLabel* m_doubts;
};

} // namespace rackwright
