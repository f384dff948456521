#include "app/desktop/dialogs/exportdialog.h"

#include "core/model/tr.h"
#include "views/panels/findinglist.h"
#include "views/panels/widgets.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>

namespace rackwright {

ExportDialog::ExportDialog(Contents contents, const Theme& theme, QWidget* parent)
    : Dialog(Tr::tr("Export"), Tr::tr("Save"), parent)
    , m_contents(std::move(contents))
    , m_theme(theme)
    , m_format(new QComboBox)
    , m_blockSizes(new QLineEdit)
    , m_acceptsInferred(new QCheckBox(Tr::tr("Export &inferred groups as NVLink domains")))
    , m_path(new QLineEdit(QDir(lastFolder()).filePath(u"topology.conf"_s)))
    , m_tabs(new QTabWidget)
    , m_text(new QPlainTextEdit)
    , m_changes(new QPlainTextEdit)
    , m_verdict(new QLabel)
    , m_findings(new FindingList)
    , m_copy(addButton(Tr::tr("Copy text")))
{
    m_text->setObjectName(u"text"_s);
    m_text->setReadOnly(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_changes->setObjectName(u"changes"_s);
    m_changes->setReadOnly(true);
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_text, Tr::tr("Text"));
    m_tabs->addTab(m_changes, Tr::tr("Difference"));
    m_verdict->setObjectName(u"verdict"_s);
    m_verdict->setTextFormat(Qt::RichText);
    m_verdict->setWordWrap(true);
    m_findings->setFixedHeight(5 * fontMetrics().lineSpacing() + 12);
    body().addLayout(makeForm());
    body().addWidget(m_tabs, 1);
    body().addWidget(m_verdict);
    body().addWidget(m_findings);

    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::redraft);
    connect(m_blockSizes, &QLineEdit::textChanged, this, &ExportDialog::redraft);
    connect(m_acceptsInferred, &QCheckBox::toggled, this, &ExportDialog::redraft);
    connect(m_path, &QLineEdit::textChanged, this, &ExportDialog::redraft);
    connect(m_copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(QString::fromUtf8(m_artifact.text)); });
    redraft();
    m_format->setFocus();
    resize(860, 680);
}

QFormLayout* ExportDialog::makeForm()
{
    const Exporter& usual =
        m_contents.cluster->scheduling.plugin == Plugin::Block ? slurmBlockExporter : slurmTreeExporter;
    for (const Exporter* each : exporters()) {
        m_format->addItem(each->title());
        if (each == &usual) {
            m_format->setCurrentIndex(m_format->count() - 1);
        }
    }
    m_format->setObjectName(u"format"_s);
    m_blockSizes->setObjectName(u"blockSizes"_s);
    m_blockSizes->setPlaceholderText(Tr::tr("kept or inferred; or type them, such as 18,36"));
    m_path->setObjectName(u"path"_s);
    m_path->setAccessibleName(Tr::tr("File"));
    auto* browseButton = new QPushButton(Tr::tr("Browse…"));
    browseButton->setAutoDefault(false);
    connect(browseButton, &QPushButton::clicked, this, &ExportDialog::browse);
    auto* file = new QHBoxLayout;
    file->addWidget(m_path, 1);
    file->addWidget(browseButton);

    m_form = new QFormLayout;
    m_form->addRow(Tr::tr("&Format"), m_format);
    m_form->addRow(Tr::tr("&Block sizes"), m_blockSizes);
    m_form->addRow(QString(), m_acceptsInferred);
    m_form->addRow(Tr::tr("File"), file);
    return m_form;
}

const Exporter& ExportDialog::exporter() const
{
    return *exporters()[m_format->currentIndex()];
}

QString ExportDialog::path() const
{
    const QString typed = m_path->text().trimmed();
    return typed.startsWith(u"~/") ? QDir::homePath() + typed.mid(1) : typed;
}

void ExportDialog::browse()
{
    const QString chosen =
        QFileDialog::getSaveFileName(this, Tr::tr("Export to"), path(), {}, nullptr, QFileDialog::DontConfirmOverwrite);
    if (!chosen.isEmpty()) {
        m_path->setText(chosen);
    }
}

void ExportDialog::redraft()
{
    const bool writesBlocks = &exporter() == &slurmBlockExporter;
    m_form->setRowVisible(m_blockSizes, writesBlocks);
    m_form->setRowVisible(m_acceptsInferred, writesBlocks && m_contents.cluster->domains.inferredNodeCount() > 0);
    mainButton().setEnabled(false);
    m_copy->setEnabled(false);
    m_drafting.start(
        [contents = m_contents, writer = &exporter(),
         sizes = parseBlockSizes(writesBlocks ? m_blockSizes->text() : QString()),
         acceptsInferred = m_acceptsInferred->isChecked(), file = path()](const std::stop_token&) -> Draft {
            if (!sizes.value) {
                return {{{}, Verdict::Fatal, {{Severity::Error, u"block-sizes"_s, sizes.error}}}};
            }
            Artifact artifact =
                makeArtifact(*writer, *contents.cluster, {{*sizes.value, acceptsInferred}}, contents.sourceFindings);
            Replacement replacement = compareWithFile(artifact, file);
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
    const bool isRefused = m_artifact.isRefused();
    const QString effect = isRefused ? QString() : draft.replacement.summary();
    QStringList lines{effect};
    for (const Change& change : draft.replacement.changes) {
        lines.push_back(change.message);
    }
    m_changes->setPlainText(lines.join(u'\n'));

    QString verdict = colouredHtml(Tr::tr("Slurm %1 accepts this file.").arg(slurmRelease), m_theme.success);
    if (isRefused) {
        verdict = colouredHtml(Tr::tr("This export has errors, and will not be written."), m_theme.down);
    } else if (m_artifact.verdict == Verdict::Warning) {
        verdict =
            colouredHtml(Tr::tr("Slurm %1 accepts this file, with a warning.").arg(slurmRelease), m_theme.caution);
    }
    m_verdict->setText(u"<b>%1</b> %2"_s.arg(verdict, asHtml(effect)));
    m_findings->setFindings(m_artifact.findings, m_theme);
    m_findings->setVisible(!m_artifact.findings.empty());
    mainButton().setText(draft.replacement.kind == Replacement::Kind::NewFile ? Tr::tr("Save") : Tr::tr("Replace"));
    mainButton().setEnabled(!isRefused && !path().isEmpty());
    m_copy->setEnabled(!isRefused);
}

void ExportDialog::accept()
{
    if (const std::optional<Finding> fault = saveArtifact(m_artifact, path())) {
        showFailure(this, Tr::tr("The file was not written."), {*fault});
        return;
    }
    rememberFolderOf(path());
    Dialog::accept();
}

} // namespace rackwright
