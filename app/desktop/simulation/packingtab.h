#pragma once

#include "app/desktop/shell/document.h"
#include "app/desktop/simulation/workbutton.h"
#include "core/simulation/fill.h"

class QLabel;
class QLineEdit;
class QSpinBox;
class QTableView;

namespace rackwright {

class SheetModel;

/// Fills the cluster's nodes with pods under each policy, and shows what is stranded.
class PackingTab : public QWidget {
public:
    explicit PackingTab(const Document& document);

    [[nodiscard]] bool isWorking() const { return m_start->isWorking(); }

private:
    void fill();
    void present(const std::vector<sim::FillResult>& results, const Findings& findings);

    const Document& m_document;
    QLineEdit* m_pods;
    QLineEdit* m_pairing;
    QSpinBox* m_load;
    WorkButton* m_start;
    QPushButton* m_save;
    SheetModel* m_model;
    QTableView* m_table;
    QLabel* m_caption;
};

} // namespace rackwright
