#pragma once

#include "app/desktop/shell/commandcontext.h"
#include "app/desktop/shell/opener.h"
#include "views/state/viewstate.h"

namespace rackwright {

/// What the File menu does: each command asks the user, and then calls the opener or the document.
class FileCommands : public QObject {
    Q_OBJECT

public:
    explicit FileCommands(const CommandContext& context);

    void open();
    void openPaths(const QStringList& paths);
    void addSource();
    void validate();
    /// Shows the line that a finding blames, if that is in a topology file that is still there.
    void showLineOf(const Finding& finding);
    void design();
    void openDemo();
    /// They return at once; `wrote` tells when it is done.
    void save();
    void saveAs();
    void saveTo(const QString& path);
    void exportTopology();
    /// Offers to save unsaved edits, and waits for that. False if the user would rather stay.
    [[nodiscard]] bool mayDiscard();

Q_SIGNALS:
    void wrote(const QString& path, const QString& backupPath = {});

private:
    [[nodiscard]] QStringList askForSources(const QString& title);
    /// Empty if the user cancels.
    [[nodiscard]] QString askWhereToSave();
    void listRecent(QMenu& menu);

    QWidget& m_window;
    Document& m_document;
    EditQueue& m_edits;
    Opener& m_opener;
    const ViewState& m_state;
};

} // namespace rackwright
