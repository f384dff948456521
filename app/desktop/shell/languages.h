#pragma once

#include <QObject>
#include <QStringList>

class QMenu;

namespace rackwright {

/// "en", "de", "ja" and "zh_CN".
[[nodiscard]] QStringList languageCodes();
/// The one that the user chose in the menu; empty for the system's.
[[nodiscard]] QString chosenLanguage();
/// For Rackwright's text, Qt's own dialogs, numbers and fonts, in place of any earlier one. Empty for the system's.
/// Widgets that exist keep their text.
void useLanguage(const QString& code);

/// Fills the Language menu, keeps the choice, and offers to restart in it.
class LanguageMenu : public QObject {
    Q_OBJECT

public:
    LanguageMenu(QMenu& menu, QWidget& window);

Q_SIGNALS:
    void restartRequested();

private:
    void choose(const QString& code);

    QWidget& m_window;
};

} // namespace rackwright
