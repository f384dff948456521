#pragma once

#include "core/base/finding.h"

#include <QBoxLayout>
#include <QDialog>

class QDialogButtonBox;
class QLineEdit;
class QPushButton;

namespace rackwright {

/// A column of controls above Cancel and one main button. It deletes itself when closed.
class Dialog : public QDialog {
public:
    Dialog(const QString& title, const QString& mainAction, QWidget* parent);

    /// What F1 opens, such as "docs/exports.md#blocks".
    void setManualPage(const QString& address) { m_manualPage = address; }
    void setVisible(bool isVisible) override;

protected:
    bool event(QEvent* event) override;

    [[nodiscard]] QVBoxLayout& body() const { return *m_body; }
    [[nodiscard]] QPushButton& mainButton() const { return *m_mainButton; }
    QPushButton* addButton(const QString& text);
    void renameCancel(const QString& text);
    /// For a dialog that only shows something.
    void dropCancel();

private:
    /// Qt leaves a window too low for its wrapped text, and lets it be larger than the screen.
    void fitContents();

    QString m_manualPage;
    QVBoxLayout* m_body;
    QDialogButtonBox* m_buttons;
    QPushButton* m_mainButton;
    QPushButton* m_cancelButton;
};

/// Tells why something was not done. The findings are shown as plain text.
void showFailure(QWidget* parent, const QString& outcome, const Findings& findings);

/// A field for a path, with a button that chooses the file.
[[nodiscard]] QWidget* withBrowseButton(QLineEdit* field, const QString& title, const QString& folder = {});

/// The folder in which file dialogs start, kept between runs.
[[nodiscard]] QString lastFolder();
void rememberFolderOf(const QString& path);

} // namespace rackwright
