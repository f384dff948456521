#include "app/desktop/publish/validatedialog.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/transport/files.h"
#include "views/widgets/findinglist.h"
#include "views/widgets/markedtext.h"
#include "views/widgets/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>

namespace rackwright {

QString verdictHtml(Verdict verdict, Release release, const Theme& theme)
{
    const std::array sentences{Tr::tr("Slurm %1 accepts this file."),
                               Tr::tr("Slurm %1 accepts this file, with a warning."),
                               Tr::tr("Slurm %1 refuses this file, and does not start.")};
    const std::array colours{theme.success, theme.caution, theme.down};
    const auto index = static_cast<std::size_t>(verdict);
    return u"<b>%1</b>"_s.arg(colouredHtml(sentences.at(index).arg(releaseName(release)), colours.at(index)));
}

ValidateDialog::ValidateDialog(QString path, int line, ClusterPtr cluster, const Theme& theme, QWidget* parent)
    : Dialog(QFileInfo(path).fileName(), Tr::tr("Read it again"), parent)
    , m_path(std::move(path))
    , m_line(line)
    , m_cluster(std::move(cluster))
    , m_theme(theme)
    , m_release(new QComboBox)
    , m_usesCluster(new QCheckBox(Tr::tr("Against the nodes and partitions of the open &cluster")))
    , m_text(new MarkedText)
    , m_verdict(new QLabel)
    , m_findings(new FindingList)
{
    setManualPage(u"docs/slurm.md#the-validator"_s);
    renameCancel(Tr::tr("Close"));
    m_release->setObjectName(u"release"_s);
    m_release->addItems(releaseNames());
    m_release->setCurrentIndex(static_cast<int>(m_cluster ? targetOf(m_cluster->topology).release : latestRelease));
    m_usesCluster->setChecked(m_cluster && !m_cluster->topology.slurm.nodes.empty());
    m_usesCluster->setEnabled(m_cluster != nullptr);
    m_verdict->setObjectName(u"verdict"_s);
    m_verdict->setTextFormat(Qt::RichText);
    m_findings->setFixedHeight(heightOfLines(*this, 8));
    auto* row = new QHBoxLayout;
    row->setSpacing(20);
    row->addWidget(m_release);
    row->addWidget(m_usesCluster, 1);
    auto* form = new QFormLayout;
    form->addRow(Tr::tr("Slurm release"), row);
    body().addLayout(form);
    body().addWidget(m_text, 1);
    body().addWidget(m_verdict);
    body().addWidget(m_findings);

    connect(m_release, &QComboBox::currentIndexChanged, this, &ValidateDialog::validate);
    connect(m_usesCluster, &QCheckBox::toggled, this, &ValidateDialog::validate);
    connect(m_findings, &FindingList::findingChosen, this,
            [this](const Finding& finding) { m_text->showLine(finding.file == m_path ? finding.line : 0); });
    validate();
    resize(860, 640);
}

void ValidateDialog::validate()
{
    m_validating.start(
        [path = m_path, cluster = m_usesCluster->isChecked() ? m_cluster : nullptr,
         release = static_cast<Release>(m_release->currentIndex())](const std::stop_token&) -> Reading {
            constexpr qsizetype longestShown = 8 << 20;
            const Parsed<FileContents> file = readWholeFile(path);
            if (!file.value) {
                return {{}, std::nullopt, {{Severity::Error, u"unreadable"_s, file.error, {}, path}}};
            }
            const Result<DecodedText> text = decodeText(file.value->bytes.left(longestShown), path);
            if (!text.value && text.findings.front().code == u"binary-file") {
                return {{}, Verdict::Fatal, text.findings};
            }
            SlurmTarget target = cluster ? targetOf(cluster->topology) : SlurmTarget();
            target.release = release;
            Judgement judgement = validateTopologyFile(file.value->bytes, path, target, readFileBeside);
            return {QString::fromUtf8(text.value.value_or(DecodedText()).bytes), judgement.verdict,
                    std::move(judgement.findings)};
        },
        [this](const Reading& reading) { showReading(reading); });
}

void ValidateDialog::showReading(const Reading& reading)
{
    if (reading.text != m_text->toPlainText()) {
        m_text->setPlainText(reading.text);
    }
    m_text->mark(m_path, reading.findings, m_theme);
    m_text->showLine(std::exchange(m_line, 0));
    m_findings->setFindings(reading.findings, m_theme);
    m_findings->setVisible(!reading.findings.empty());
    QString verdict = reading.verdict
                          ? verdictHtml(*reading.verdict, static_cast<Release>(m_release->currentIndex()), m_theme)
                          : QString();
    if (reading.verdict && reading.verdict != Verdict::Fatal && hasError(reading.findings)) {
        verdict += u' ' + colouredHtml(Tr::tr("Even so, it has an error."), m_theme.down);
    }
    m_verdict->setText(verdict);
}

} // namespace rackwright
