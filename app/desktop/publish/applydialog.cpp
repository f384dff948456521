#include "app/desktop/publish/applydialog.h"

#include "app/desktop/shell/contextform.h"
#include "app/desktop/shell/kubelogins.h"
#include "core/base/quantity.h"
#include "views/widgets/findinglist.h"
#include "views/widgets/widgets.h"

#include <QApplication>
#include <QCheckBox>
#include <QDir>
#include <QFontDatabase>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QStandardPaths>
#include <QSyntaxHighlighter>
#include <QTimer>

namespace rackwright {
namespace {

class DifferenceColours : public QSyntaxHighlighter {
public:
    DifferenceColours(QTextDocument* text, const Theme& theme)
        : QSyntaxHighlighter(text)
        , m_colours{{u'+', theme.success}, {u'-', theme.down}, {u'~', theme.caution}}
    {
    }

protected:
    void highlightBlock(const QString& line) override
    {
        if (const QString text = line.trimmed(); !text.isEmpty() && m_colours.contains(text.front())) {
            setFormat(0, countOf(line), QColor(m_colours.value(text.front())));
        }
    }

private:
    QMap<QChar, QRgb> m_colours;
};

} // namespace

ApplyDialog::ApplyDialog(kube::Publication publication, const Topology& topology, const Theme& theme, QWidget* parent)
    : Dialog(publication.server.isEmpty() ? Tr::tr("Apply to a cluster") : Tr::tr("Undo an apply"), {}, parent)
    , m_publication(std::move(publication))
    , m_theme(theme)
    , m_difference(new QPlainTextEdit)
    , m_status(wrappedLabel())
    , m_progress(new QProgressBar)
    , m_findings(new FindingList)
    , m_takesOver(new QCheckBox(Tr::tr("&Take over what others own")))
{
    setManualPage(u"docs/kubernetes.md#applying"_s);
    const auto live = std::ranges::find_if(topology.sources, &Source::isLiveKubernetes);
    auto* form = new QFormLayout;
    m_context = new ContextForm(
        *form, KubeAddress::parse(live == topology.sources.end() ? QString() : live->name).value_or(KubeAddress()),
        this);
    m_difference->setObjectName(u"difference"_s);
    m_difference->setAccessibleName(Tr::tr("Difference"));
    m_difference->setReadOnly(true);
    m_difference->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_difference->setPlaceholderText(Tr::tr("The difference appears here after the dry run."));
    new DifferenceColours(m_difference->document(), theme);
    m_status->setObjectName(u"applyStatus"_s);
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_progress->setTextVisible(false);
    m_findings->setFixedHeight(heightOfLines(*this, 5) + 12);
    m_takesOver->setObjectName(u"takeOver"_s);
    mainButton().setObjectName(u"applyButton"_s);
    body().addLayout(form);
    body().addWidget(m_difference, 1);
    body().addWidget(m_status);
    body().addWidget(m_progress);
    body().addWidget(m_findings);
    body().addWidget(m_takesOver);
    connect(m_context, &ContextForm::edited, this, &ApplyDialog::reset);
    connect(m_takesOver, &QCheckBox::toggled, &mainButton(), &QPushButton::setEnabled);
    reset();
    resize(QSize(860, 620).boundedTo(parent->size()));
}

ApplyDialog::ApplyDialog(std::shared_ptr<const ExportJob> job, const Topology& topology, const Theme& theme,
                         QWidget* parent)
    : ApplyDialog(job->artifact().publication, topology, theme, parent)
{
    m_job = std::move(job);
}

QString ApplyDialog::undoFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/rackwright/undo"_s;
}

void ApplyDialog::present(Stage stage, const QString& status, const Findings& findings)
{
    const bool isWorking = stage == Stage::Planning || stage == Stage::Applying;
    const bool needsConsent = stage == Stage::Planned && (m_plan.conflictCount() > 0 || m_isShrunk);
    m_stage = stage;
    m_status->setText(status);
    m_context->setEnabled(!isWorking);
    m_progress->setRange(0, 0);
    m_progress->setVisible(isWorking);
    m_findings->setFindings(findings, m_theme);
    m_findings->setVisible(!findings.empty());
    m_takesOver->setChecked(false);
    m_takesOver->setText(m_plan.conflictCount() > 0 ? Tr::tr("&Take over what others own")
                                                    : Tr::tr("&That is right: apply it all the same"));
    m_takesOver->setVisible(needsConsent);
    mainButton().setText(stage >= Stage::Planned ? Tr::tr("Apply") : Tr::tr("Dry run"));
    mainButton().setEnabled(stage == Stage::Choosing);
    if (stage == Stage::Planned && !needsConsent) { // later, so that a double click on Dry run cannot apply
        QTimer::singleShot(2 * QApplication::doubleClickInterval(), this, [this] {
            if (m_stage == Stage::Planned && m_plan.conflictCount() == 0 && !m_isShrunk) {
                mainButton().setEnabled(true);
            }
        });
    }
    mainButton().setAutoDefault(false); // so that a second Enter cannot apply what has not been read
    mainButton().setDefault(stage == Stage::Choosing);
    renameCancel(stage == Stage::Applying ? Tr::tr("Stop") : Tr::tr("Close"));
}

void ApplyDialog::reset()
{
    const Parsed<KubeContext> context = m_context->context();
    m_difference->clear();
    present(
        Stage::Choosing,
        context.value
            ? Tr::tr("A dry run asks %1 what would change. It changes nothing.").arg(context.value->server.authority())
            : context.error);
    mainButton().setEnabled(context.value.has_value());
}

kube::ApplyProgress ApplyDialog::progressReporter()
{
    m_isStopping = false;
    return [this](int done, int total) {
        QMetaObject::invokeMethod(
            m_progress,
            [this, done, total] {
                m_progress->setRange(0, total);
                m_progress->setValue(done);
            },
            Qt::QueuedConnection);
        return !m_isStopping;
    };
}

void ApplyDialog::accept()
{
    if (m_stage == Stage::Choosing && confirmKubeLogin(this, m_context->address())) {
        plan();
    } else if (m_stage == Stage::Planned) {
        apply();
    }
}

void ApplyDialog::reject()
{
    m_isStopping = true;
    if (m_stage != Stage::Applying) {
        m_task.cancel();
        Dialog::reject();
    }
}

void ApplyDialog::plan()
{
    m_difference->clear();
    present(Stage::Planning, Tr::tr("Asking the server…"));
    m_task.start(
        [publication = m_publication, job = m_job, address = m_context->address(),
         progress = progressReporter()](const std::stop_token& stop) {
            const Result<std::unique_ptr<KubeClient>> client = KubeClient::open(address, allowedKubeAccess(), stop);
            kube::ApplyPlan made;
            if (client.value) {
                made = job != nullptr ? job->planApply(**client.value, progress)
                                      : kube::planApply(**client.value, publication, progress);
            }
            append(made.findings, client.findings);
            return made;
        },
        [this](kube::ApplyPlan made) { showPlan(std::move(made)); });
}

void ApplyDialog::showPlan(kube::ApplyPlan plan)
{
    m_plan = std::move(plan);
    m_isShrunk = false;
    for (Finding& finding : m_plan.findings) {
        if (finding.code == shrunkCode) { // the user may accept it below
            finding.severity = Severity::Warning;
            m_isShrunk = true;
        }
    }
    if (hasError(m_plan.findings)) {
        present(Stage::Choosing, Tr::tr("The dry run failed, and nothing was changed."), m_plan.findings);
        return;
    }
    QStringList lines;
    for (const kube::ApplyStep& step : m_plan.steps) {
        lines += step.lines();
    }
    m_difference->setPlainText(lines.isEmpty() ? Tr::tr("The cluster already has all of this.") : lines.join(u'\n'));
    present(m_plan.steps.empty() ? Stage::Choosing : Stage::Planned, m_plan.summary(), m_plan.findings);
    m_difference->setFocus();
}

void ApplyDialog::apply()
{
    const kube::Conflicts conflicts =
        m_takesOver->isChecked() && m_plan.conflictCount() > 0 ? kube::Conflicts::TakeOver : kube::Conflicts::Refuse;
    present(Stage::Applying, Tr::tr("Applying…"));
    QDir().mkpath(undoFolder());
    m_task.start(
        [agreed = m_plan, conflicts, path = kube::suggestUndoPath(undoFolder(), m_plan.address.context, m_plan.manager),
         progress = progressReporter()](const std::stop_token& stop) {
            const Result<std::unique_ptr<KubeClient>> client =
                KubeClient::open(agreed.address, allowedKubeAccess(), stop);
            return client.value ? kube::carryOut(**client.value, agreed, conflicts, path, progress)
                                : kube::ApplyOutcome{.findings = client.findings};
        },
        [this](const kube::ApplyOutcome& outcome) { showOutcome(outcome); });
}

void ApplyDialog::showOutcome(const kube::ApplyOutcome& outcome)
{
    m_undoPath = outcome.undoPath;
    present(Stage::Choosing,
            m_undoPath.isEmpty()
                ? Tr::tr("Nothing was changed.")
                : Tr::tr("Changes made: %1 of %2. To revert them, choose File > Undo an apply and open %3.")
                      .arg(quantity::number(outcome.done), quantity::number(countOf(m_plan.steps)),
                           m_undoPath.section(u'/', -1)),
            outcome.findings);
}

} // namespace rackwright
