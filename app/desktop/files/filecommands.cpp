#include "app/desktop/files/filecommands.h"

#include "app/desktop/publish/exportdialog.h"
#include "app/desktop/publish/validatedialog.h"
#include "app/desktop/shell/recentfiles.h"
#include "app/desktop/site/designdialog.h"
#include "core/base/tr.h"
#include "core/sizing/generator.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>

namespace rackwright {

FileCommands::FileCommands(const Workbench& bench)
    : m_window(bench.window)
    , m_document(bench.document)
    , m_opener(bench.opener)
    , m_state(bench.state)
{
    const Actions& a = bench.actions;
    const auto on = [this](QAction* action, auto command) { connect(action, &QAction::triggered, this, command); };
    on(a.open, &FileCommands::open);
    on(a.addSource, &FileCommands::addSource);
    on(a.validate, &FileCommands::validate);
    on(a.design, &FileCommands::design);
    on(a.demo, &FileCommands::openDemo);
    on(a.save, &FileCommands::save);
    on(a.saveAs, &FileCommands::saveAs);
    on(a.exportTopology, &FileCommands::exportTopology);
    connect(a.recent, &QMenu::aboutToShow, this, [this, &a] { listRecent(*a.recent); });
    m_opener.setDiscardGuard([this] { return mayDiscard(); });
}

void FileCommands::listRecent(QMenu& menu)
{
    menu.clear();
    for (const QStringList& paths : recentFiles()) {
        connect(menu.addAction(recentTitle(paths)), &QAction::triggered, this, [this, paths] { openPaths(paths); });
    }
    if (menu.isEmpty()) {
        menu.addAction(Tr::tr("Nothing yet"))->setEnabled(false);
    }
}

QStringList FileCommands::askForSources(const QString& title)
{
    QStringList paths = QFileDialog::getOpenFileNames(&m_window, title, lastFolder());
    if (!paths.isEmpty()) {
        rememberFolderOf(paths.front());
    }
    return paths;
}

void FileCommands::open()
{
    openPaths(askForSources(Tr::tr("Open one or more sources")));
}

void FileCommands::openPaths(const QStringList& paths)
{
    if (!paths.isEmpty() && mayDiscard()) {
        m_opener.open({paths});
    }
}

void FileCommands::addSource()
{
    if (const QStringList paths = askForSources(Tr::tr("Add a source or a name map")); !paths.isEmpty()) {
        m_opener.add({paths});
    }
}

void FileCommands::validate()
{
    const QString path =
        QFileDialog::getOpenFileName(&m_window, Tr::tr("Validate a topology.conf or topology.yaml"), lastFolder());
    if (!path.isEmpty()) {
        rememberFolderOf(path);
        (new ValidateDialog(path, 0, m_document.contents().cluster, m_state.theme(), &m_window))->open();
    }
}

void FileCommands::showLineOf(const Finding& finding)
{
    const Table<SourceId, Source>& sources = m_state.cluster().topology.sources;
    const auto source = std::ranges::find(sources, finding.file, &Source::name);
    // A file that is no source was included by one.
    if (finding.line > 0 && (source == sources.end() || source->kind == SourceKind::SlurmTopology)
        && QFileInfo(finding.file).isFile()) {
        (new ValidateDialog(finding.file, finding.line, m_document.contents().cluster, m_state.theme(), &m_window))
            ->open();
    }
}

void FileCommands::design()
{
    auto* dialog = new DesignDialog(&m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const auto make = [system = &dialog->system(), choice = dialog->choice()](const std::stop_token&,
                                                                                  const Opener::Progress&) {
            return generateCluster(*system, choice);
        };
        if (mayDiscard()) {
            m_opener.openMade(Tr::tr("Building the cluster…"), make);
        }
    });
    dialog->open();
}

void FileCommands::openDemo()
{
    if (mayDiscard()) {
        m_opener.openDemo();
    }
}

bool FileCommands::save()
{
    return m_document.path().isEmpty() ? saveAs() : saveTo(m_document.path());
}

bool FileCommands::saveAs()
{
    QFileDialog dialog(&m_window, Tr::tr("Save the project"), lastFolder(),
                       Tr::tr("Rackwright projects (*.rackwright)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(u"rackwright"_s);
    dialog.selectFile(QFileInfo(m_document.title()).completeBaseName() + u".rackwright"_s);
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().constFirst());
}

bool FileCommands::saveTo(const QString& path)
{
    if (const std::optional<Finding> fault = m_document.save(path)) {
        showFailure(&m_window, Tr::tr("The project was not saved."), {*fault});
        return false;
    }
    rememberFolderOf(path);
    rememberRecent({path});
    Q_EMIT wrote(path);
    return true;
}

void FileCommands::exportTopology()
{
    auto* dialog = new ExportDialog(m_document.contents(), m_state, &m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { Q_EMIT wrote(dialog->path(), dialog->backupPath()); });
    dialog->open();
}

bool FileCommands::mayDiscard()
{
    if (m_document.history().isClean()) {
        return true;
    }
    const QMessageBox::StandardButton answer =
        QMessageBox::question(&m_window, Tr::tr("Rackwright"), Tr::tr("Save your changes as a project first?"),
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

} // namespace rackwright
