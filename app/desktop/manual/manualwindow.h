#pragma once

#include "app/desktop/manual/manualpages.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace rackwright {

class ManualView;

/// The manual, with its list of pages, a way back, and a search through all pages.
class ManualWindow : public QWidget {
public:
    /// Brings the one manual window forward, at an address such as "docs/window.md#views". It has no parent, so that
    /// it can be read beside a dialog.
    static ManualWindow& showAt(const QString& address);
    /// Null unless it is open.
    [[nodiscard]] static ManualWindow* opened();

    /// False if there is no such page or heading.
    bool go(const QString& address);
    [[nodiscard]] const ManualPage& page() const { return m_pages[m_current]; }

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Visit {
        int page = 0;
        int scrolled = 0;
    };

    ManualWindow();

    void connectControls();
    bool present(int page, const QString& anchor = {});
    void follow(const QUrl& link);
    void goBack();
    /// Lists only the pages that have the text.
    void search();
    /// On this page, else on the next that has it.
    void findNext(bool isBackward);

    std::vector<ManualPage> m_pages = readManual();
    QStringList m_plainTexts; // by page; made for the first search
    int m_current = -1;
    std::vector<Visit> m_visits;
    QListWidget* m_list;
    ManualView* m_view;
    QPushButton* m_back;
    QLineEdit* m_find;
    QLabel* m_outcome;
};

} // namespace rackwright
