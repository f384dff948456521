#pragma once

#include "views/state/viewstate.h"
#include "views/widgets/sheetmodel.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace rackwright {

/// The nodes, jobs or racks as a table whose selection is the views'.
class TablePanel : public QWidget {
    Q_OBJECT
public:
    explicit TablePanel(ViewState& state, QWidget* parent = nullptr);

    [[nodiscard]] Sheet shown() const { return m_model->shown(); }
    /// "nodes", "jobs" or "racks".
    [[nodiscard]] QString key() const;

Q_SIGNALS:
    void saveRequested();
    void menuRequested(QPoint globalPosition);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] QLayout* makeControls();
    void load();
    void listColumns();
    void sortAsChosen();
    [[nodiscard]] Subject subjectAt(int row) const;
    [[nodiscard]] Subject chosen() const;
    void followState();

    ViewState& m_state;
    SheetModel* m_model;
    QTableView* m_view;
    QComboBox* m_kind;
    QComboBox* m_order;
    QLineEdit* m_filter;
    QLabel* m_count;
    bool m_isChoosing = false;
};

} // namespace rackwright
