#pragma once

#include "app/desktop/shell/dialog.h"
#include "app/desktop/shell/document.h"
#include "app/engine/publish/replacement.h"
#include "views/state/viewstate.h"
#include "views/widgets/latesttask.h"
#include "views/widgets/theme.h"

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QTabWidget;

namespace rackwright {

class ExportForm;
class FindingList;
class MarkedText;

/// Shows an export's text, its verdict and its difference from the existing file, and then writes it.
class ExportDialog : public Dialog {
public:
    ExportDialog(Contents contents, const ViewState& state, QWidget* parent);

    [[nodiscard]] QString path() const;
    /// Once saved: where the replaced file is kept, if there was one.
    [[nodiscard]] QString backupPath() const { return m_backupPath; }
    void accept() override;

private:
    struct Draft {
        Artifact artifact;
        Replacement replacement;
    };

    [[nodiscard]] QLayout* makeFileRow();
    void loadParameters();
    /// The file's name follows the format until the user chooses another.
    void followFormat();
    void redraft();
    void showDraft(Draft draft);

    Contents m_contents;
    Theme m_theme;
    int m_segment;
    ExportForm* m_form;
    QLineEdit* m_path;
    QTabWidget* m_tabs;
    MarkedText* m_text;
    QPlainTextEdit* m_changes;
    QLabel* m_verdict;
    FindingList* m_findings;
    QPushButton* m_copy;
    QPushButton* m_apply;
    Artifact m_artifact;
    QString m_backupPath;
    LatestTask m_drafting;
};

} // namespace rackwright
