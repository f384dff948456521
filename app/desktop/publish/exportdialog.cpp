#include "app/desktop/publish/exportdialog.h"

#include "app/desktop/publish/applydialog.h"
#include "app/desktop/publish/exportform.h"
#include "app/desktop/publish/profiledialog.h"
#include "app/desktop/publish/validatedialog.h"
#include "app/engine/load/loader.h"
#include "app/engine/publish/params.h"
#include "core/base/tr.h"
#include "core/transport/files.h"
#include "views/widgets/findinglist.h"
#include "views/widgets/markedtext.h"
#include "views/widgets/widgets.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>

namespace rackwright {

ExportDialog::ExportDialog(Contents contents, const ViewState& state, QWidget* parent)
    : Dialog(Tr::tr("Export"), Tr::tr("Save"), parent)
    , m_contents(std::move(contents))
    , m_theme(state.theme())
    , m_segment(state.segment())
    , m_form(new ExportForm(m_contents.cluster))
    , m_path(new QLineEdit(QDir(lastFolder()).filePath(m_form->exporter().usualFileName.toString())))
    , m_tabs(new QTabWidget)
    , m_text(new MarkedText)
    , m_changes(new QPlainTextEdit)
    , m_verdict(new QLabel)
    , m_findings(new FindingList)
    , m_copy(addButton(Tr::tr("Copy text")))
    , m_apply(addButton(Tr::tr("Apply to a cluster…")))
{
    setManualPage(u"docs/exports.md"_s);
    m_text->setObjectName(u"text"_s);
    m_changes->setObjectName(u"changes"_s);
    m_changes->setReadOnly(true);
    m_changes->setAccessibleName(Tr::tr("Difference"));
    m_tabs->tabBar()->setAccessibleName(Tr::tr("Text or difference"));
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_text, Tr::tr("Text"));
    m_tabs->addTab(m_changes, Tr::tr("Difference"));
    m_verdict->setObjectName(u"verdict"_s);
    m_verdict->setTextFormat(Qt::RichText);
    m_verdict->setWordWrap(true);
    m_findings->setMaximumHeight(heightOfLines(*this, 5) + 12);
    m_findings->setMinimumHeight(heightOfLines(*this, 2)); // these two give way to a long form on a low screen
    m_tabs->setMinimumHeight(heightOfLines(*this, 3));
    body().addWidget(m_form);
    body().addWidget(m_tabs, 1);
    body().addWidget(m_verdict);
    body().addWidget(m_findings);
    body().addLayout(makeFileRow());

    connect(m_form, &ExportForm::edited, this, &ExportDialog::followFormat);
    connect(m_form, &ExportForm::edited, this, &ExportDialog::redraft);
    connect(m_path, &QLineEdit::textChanged, this, &ExportDialog::redraft);
    connect(m_findings, &FindingList::findingChosen, this,
            [this](const Finding& finding) { m_text->showLine(finding.line); });
    connect(m_copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(QString::fromUtf8(m_artifact.text)); });
    connect(addButton(Tr::tr("Load Topograph's parameters…")), &QPushButton::clicked, this,
            &ExportDialog::loadParameters);
    QPushButton* keep = addButton(Tr::tr("Keep it current…"));
    keep->setObjectName(u"keepCurrent"_s);
    connect(keep, &QPushButton::clicked, this, [this] {
        if (const std::optional<ExportOptions> options = m_form->options().value) {
            (new ProfileDialog({{}, m_form->exporter().id.toString(), *options, path()}, m_contents.cluster->topology,
                               this))
                ->open();
        }
    });
    m_apply->setObjectName(u"applyToCluster"_s);
    connect(m_apply, &QPushButton::clicked, this,
            [this] { (new ApplyDialog(m_artifact.publication, m_contents.cluster->topology, m_theme, this))->open(); });
    redraft();
    m_form->setFocus();
    resize(QSize(940, 780).boundedTo(parent->size()));
}

QLayout* ExportDialog::makeFileRow()
{
    m_path->setObjectName(u"path"_s);
    auto* label = new QLabel(Tr::tr("Fil&e"));
    label->setBuddy(m_path);
    auto* browse = new QPushButton(Tr::tr("Browse…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        const QString chosen = QFileDialog::getSaveFileName(this, Tr::tr("Export to"), path(), {}, nullptr,
                                                            QFileDialog::DontConfirmOverwrite);
        m_path->setText(chosen.isEmpty() ? m_path->text() : chosen);
    });
    auto* row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(m_path, 1);
    row->addWidget(browse);
    return row;
}

QString ExportDialog::path() const
{
    const QString typed = m_path->text().trimmed();
    return typed.startsWith(u"~/") ? QDir::homePath() + typed.mid(1) : typed;
}

void ExportDialog::loadParameters()
{
    const QString file = QFileDialog::getOpenFileName(this, Tr::tr("Load Topograph's parameters"), lastFolder());
    if (file.isEmpty()) {
        return;
    }
    const Result<QByteArray> text = readTextFile(file);
    const Result<ExportOptions> read =
        text.value ? readExportParams(*text.value, file, {}) : Result<ExportOptions>{std::nullopt, text.findings};
    if (read.value) {
        m_form->setParameters(*read.value);
    }
    if (!read.findings.empty()) {
        showFailure(this,
                    read.value ? Tr::tr("Some parameters were not used.") : Tr::tr("The parameters were not read."),
                    read.findings);
    }
}

void ExportDialog::followFormat()
{
    const QString name = QFileInfo(path()).fileName();
    if (std::ranges::find(exporters(), QStringView(name), &Exporter::usualFileName) != exporters().end()) {
        m_path->setText(path().chopped(name.size()).append(m_form->exporter().usualFileName));
    }
}

void ExportDialog::redraft()
{
    mainButton().setEnabled(false);
    m_copy->setEnabled(false);
    m_apply->setEnabled(false);
    m_apply->setVisible(m_form->exporter().uses.kubernetes);
    m_drafting.start(
        [contents = m_contents, exporter = &m_form->exporter(), options = m_form->options(), segment = m_segment,
         file = path()](const std::stop_token&) -> Draft {
            if (!options.value) {
                return {{{}, Verdict::Fatal, {{Severity::Error, u"options"_s, options.error}}}};
            }
            ExportOptions whole = *options.value;
            whole.scenario = contents.scenario;
            whole.segment = segment;
            whole.openFindings = contents.openFindings();
            Artifact artifact = makeArtifact(*exporter, *contents.cluster, whole, contents.sourceFindings);
            if (QFileInfo(file).isDir()) {
                artifact.findings.insert(
                    artifact.findings.begin(),
                    {Severity::Error, u"write-failed"_s, Tr::tr("this is a folder; name a file in it"), {}, file});
            }
            Replacement replacement = compareWithFile(artifact, *exporter, file, readTopology);
            return {std::move(artifact), std::move(replacement)};
        },
        [this](Draft draft) { showDraft(std::move(draft)); });
}

void ExportDialog::showDraft(Draft draft)
{
    if (draft.artifact.text != m_artifact.text) {
        m_text->setPlainText(QString::fromUtf8(draft.artifact.text));
    }
    m_artifact = std::move(draft.artifact);
    m_text->mark(m_form->exporter().usualFileName.toString(), m_artifact.findings, m_theme);
    const bool isRefused = m_artifact.isRefused();
    const bool replaces = draft.replacement.kind != Replacement::Kind::NewFile;
    QString effect = isRefused ? QString() : draft.replacement.summary();
    QStringList lines{effect};
    for (const Change& change : draft.replacement.changes) {
        lines.push_back(change.message);
    }
    m_changes->setPlainText(lines.join(u'\n'));
    if (!isRefused && replaces && draft.replacement.kind != Replacement::Kind::Identical) {
        effect += u' ' + Tr::tr("A backup is kept.");
    }
    const QString verdict = m_form->exporter().uses.slurm && !m_form->exporter().uses.kubernetes
                                ? verdictHtml(m_artifact.verdict, m_form->release(), m_theme)
                                : QString();
    m_verdict->setText(isRefused ? u"<b>%1</b>"_s.arg(colouredHtml(
                                       Tr::tr("This export has errors, and will not be written."), m_theme.down))
                                 : verdict + u' ' + asHtml(effect));
    m_findings->setFindings(m_artifact.findings, m_theme);
    m_findings->setVisible(!m_artifact.findings.empty());
    mainButton().setText(replaces ? Tr::tr("Replace") : Tr::tr("Save"));
    mainButton().setEnabled(!isRefused && !path().isEmpty());
    m_copy->setEnabled(!isRefused);
    m_apply->setEnabled(!isRefused);
}

void ExportDialog::accept()
{
    const Result<QString> backup = saveArtifact(m_artifact, path());
    if (!backup.value) {
        showFailure(this, Tr::tr("The file was not written."), backup.findings);
        return;
    }
    m_backupPath = *backup.value;
    rememberFolderOf(path());
    Dialog::accept();
}

} // namespace rackwright
