#pragma once

#include "app/desktop/shell/actions.h"
#include "views/state/viewstate.h"

#include <QTreeWidget>

class QLineEdit;

namespace rackwright {

/// The commands and things that match the search field, listed under it. The field keeps the keyboard.
class Palette : public QTreeWidget {
    Q_OBJECT

public:
    Palette(QLineEdit& field, const Actions& actions, ViewState& state, QWidget& window);

Q_SIGNALS:
    /// Just before a row is carried out.
    void chosen();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void list();
    void listCommands(const QStringList& words);
    void listThings(const QString& text);
    void add(const QString& name, const QString& kind, std::variant<QAction*, Subject> target);
    void carryOut();

    QLineEdit& m_field;
    const Actions& m_actions;
    ViewState& m_state;
    std::vector<std::variant<QAction*, Subject>> m_targets;
};

} // namespace rackwright
