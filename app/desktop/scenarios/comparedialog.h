#pragma once

#include "app/desktop/shell/dialog.h"
#include "app/desktop/shell/document.h"
#include "core/planning/sheets.h"
#include "views/state/viewstate.h"
#include "views/widgets/latesttask.h"

class QComboBox;
class QLabel;
class QStackedWidget;
class QTableWidget;

namespace rackwright {

/// Two scenarios side by side, with their figures and the differences.
class CompareDialog : public Dialog {
public:
    CompareDialog(Project project, const ViewState& state, QWidget* parent);
    ~CompareDialog() override;
    Q_DISABLE_COPY_MOVE(CompareDialog)

private:
    struct Side {
        ViewState state;
        QComboBox* choice = nullptr;
        QStackedWidget* views = nullptr;
        QLabel* remarks = nullptr;
    };

    [[nodiscard]] QLayout* makeSide(Side& side, const QString& name, const ViewState& like);
    void compare();
    void markDifferences();
    void showRemarks(const std::array<Summary, 2>& summaries);
    void present(const std::array<Summary, 2>& summaries);

    Project m_project;
    int m_segment;
    std::array<Side, 2> m_sides;
    QLabel* m_headline;
    QTableWidget* m_table;
    std::array<Summary, 2> m_summaries;
    LatestTask m_measuring;
};

} // namespace rackwright
