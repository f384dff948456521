#pragma once

#include "core/compare/drift.h"
#include "views/state/viewstate.h"

#include "core/model/records.h"
#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace rackwright {

class FindingList;

/// The cluster's findings and, during a comparison, its differences. A row flies to its subject and paints it.
class FaultPanel : public QWidget {
    Q_OBJECT

public:
    explicit FaultPanel(ViewState& state, QWidget* parent = nullptr);

    void setFindings(Findings findings, const std::vector<Acceptance>& accepted);
    /// `against` names the other side. Without a drift, the comparison ends.
    void setDrift(std::optional<Drift> drift, const QString& against);
    /// Takes off the paint of one finding; that of a comparison stays until it ends.
    void clearChoice();

    [[nodiscard]] FindingList& findings() const { return *m_findings; }
    [[nodiscard]] FindingList& changes() const { return *m_changes; }
    [[nodiscard]] const std::optional<Drift>& drift() const { return m_drift; }

Q_SIGNALS:
    /// For one that is accepted, to change its note or to reopen it.
    void acceptanceRequested(const rackwright::Finding& finding);
    void fixListRequested();
    void changeListRequested();
    void comparisonStarted();
    void comparisonEndRequested();

private:
    [[nodiscard]] QWidget* makeHeader();
    void list();
    void showControls();
    void paint();
    [[nodiscard]] const Finding* chosen() const;

    ViewState& m_state;
    Findings m_all;
    Findings m_shown; // as the rows stand, without the notes that those show
    std::vector<Acceptance> m_accepted;
    std::optional<Drift> m_drift;
    QString m_against;
    QString m_chosenKey;
    QTabBar* m_tabs;
    QLabel* m_summary;
    QStackedWidget* m_lists;
    FindingList* m_findings;
    FindingList* m_changes;
    QCheckBox* m_paintsAll;
    QCheckBox* m_showsAccepted;
    QPushButton* m_accept;
    QPushButton* m_save;
    QPushButton* m_end;
};

} // namespace rackwright
