#pragma once

#include "app/desktop/dialogs/dialog.h"
#include "app/desktop/document.h"
#include "exporters/replacement.h"
#include "views/latesttask.h"
#include "views/theme.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QTabWidget;

namespace rackwright {

class FindingList;

/// Shows an export's text, its verdict and its difference from the existing file, and then writes it.
class ExportDialog : public Dialog {
public:
    ExportDialog(Contents contents, const Theme& theme, QWidget* parent);

    [[nodiscard]] QString path() const;
    void accept() override;

private:
    struct Draft {
        Artifact artifact;
        Replacement replacement;
    };

    [[nodiscard]] QFormLayout* makeForm();
    [[nodiscard]] const Exporter& exporter() const;
    void browse();
    void redraft();
    void showDraft(Draft draft);

    Contents m_contents;
    Theme m_theme;
    QFormLayout* m_form = nullptr;
    QComboBox* m_format;
    QLineEdit* m_blockSizes;
    QCheckBox* m_acceptsInferred;
    QLineEdit* m_path;
    QTabWidget* m_tabs;
    QPlainTextEdit* m_text;
    QPlainTextEdit* m_changes;
    QLabel* m_verdict;
    FindingList* m_findings;
    QPushButton* m_copy;
    Artifact m_artifact;
    LatestTask m_drafting;
};

} // namespace rackwright
