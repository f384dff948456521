#include "app/desktop/sources/connectdialog.h"

#include "app/desktop/shell/kubelogins.h"
#include "app/desktop/shell/saving.h"
#include "app/desktop/sources/connectionform.h"
#include "core/base/names.h"
#include "core/base/quantity.h"
#include "core/base/tr.h"
#include "core/fabric/hierarchy.h"
#include "importers/live/store.h"
#include "views/widgets/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>

#include <algorithm>

namespace rackwright {
namespace {

QPushButton* sideButton(const QString& text, const QString& name)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

QString describeYield(const Topology& topology)
{
    const Hierarchy hierarchy = buildHierarchy(topology);
    QStringList facts{quantity::nodes(topology.nodes.size())};
    if (const auto placed =
            std::ranges::count_if(hierarchy.leafOfNode, [](GroupId leaf) { return static_cast<bool>(leaf); });
        placed > 0) {
        facts.push_back(placed == topology.nodes.size() ? quantity::switches(topology.switches.size())
                                                        : Tr::tr("the switches of %1").arg(quantity::number(placed)));
    }
    if (!topology.domains.empty()) {
        facts.push_back(quantity::domains(topology.domains.size()));
    }
    if (!topology.racks.empty()) {
        facts.push_back(quantity::racks(topology.racks.size()));
    }
    return Tr::tr("It works, and gives %1.").arg(QLocale().createSeparatedList(facts));
}

/// As openssl and browsers show it, in two lines.
QString fingerprintHtml(const QString& digits)
{
    const QString pairs = QString::fromLatin1(QByteArray::fromHex(digits.toLatin1()).toHex(':').toUpper());
    const qsizetype half = (pairs.size() + 1) / 2;
    return u"<div style='font-family:monospace; margin-top:4px'>%1<br>%2</div>"_s.arg(pairs.left(half),
                                                                                      pairs.mid(half));
}

/// The room for the longest label of any source, so that fields stay put whichever are shown.
int connectorLabelWidth(const QFontMetrics& metrics)
{
    int width = 0;
    for (const Connector* connector : connectors()) {
        const ConnectorForm form = connector->form();
        width = std::max(width, metrics.size(Qt::TextShowMnemonic, form.secretLabel).width());
        for (const ConnectorField& field : form.fields) {
            if (field.kind != ConnectorField::Kind::Toggle) {
                width = std::max(width, metrics.size(Qt::TextShowMnemonic, field.label).width());
            }
        }
    }
    return width + 4;
}

void widenLabels(QFormLayout& form, int width)
{
    form.setHorizontalSpacing(10);
    for (int row = 0; row < form.rowCount(); ++row) {
        if (QLayoutItem* label = form.itemAt(row, QFormLayout::LabelRole)) {
            label->widget()->setMinimumWidth(width);
        }
    }
}

} // namespace

struct ConnectDialog::Outcome {
    LoadRequest request;
    std::optional<QString> yield;
    Findings findings;
};

ConnectDialog::ConnectDialog(bool canMerge, const Theme& theme, const std::optional<Connection>& first, QWidget* parent)
    : Dialog(Tr::tr("Connect"), Tr::tr("Connect"), parent)
    , m_theme(theme)
    , m_head(new QFormLayout)
    , m_saved(nameBox())
    , m_delete(sideButton(Tr::tr("Delete"), u"delete"_s))
    , m_kind(new QComboBox)
    , m_name(new QLineEdit)
    , m_merges(new QCheckBox(Tr::tr("Add it to the open &cluster")))
    , m_explanation(wrappedLabel({}, "muted"))
    , m_doubt(new QLabel)
    , m_scroller(new QScrollArea)
    , m_status(new QLabel)
    , m_progress(new QProgressBar)
    , m_stop(sideButton(Tr::tr("Stop"), u"stop"_s))
    , m_trust(sideButton(Tr::tr("Trust this certificate"), u"trust"_s))
    , m_test(addButton(Tr::tr("&Test connection")))
    , m_saveReplies(addButton(Tr::tr("Save raw replies…")))
{
    setManualPage(u"docs/connections.md"_s);
    m_test->setObjectName(u"test"_s);
    m_saveReplies->setObjectName(u"saveReplies"_s);
    buildHead(canMerge);
    buildStatus();
    connect(m_test, &QPushButton::clicked, this, [this] { fetch(Purpose::Test); });
    connect(m_saveReplies, &QPushButton::clicked, this, [this] { fetch(Purpose::Save); });
    connect(this, &QDialog::finished, this, [this] { m_task.cancel(); });
    listSaved();
    m_addsAlways = first.has_value();
    show(first.value_or(Connection{{}, connectors().front()->id.toString()}));
    resize(std::max(720, minimumSizeHint().width()), 300);
    m_form->setFocus();
}

void ConnectDialog::buildHead(bool canMerge)
{
    m_saved->setObjectName(u"saved"_s);
    m_saved->setAccessibleName(Tr::tr("Saved connection"));
    auto* savedRow = new QWidget;
    savedRow->setFocusProxy(m_saved);
    auto* row = new QHBoxLayout(savedRow);
    row->setContentsMargins({});
    row->addWidget(m_saved, 1);
    row->addWidget(m_delete);
    m_kind->setObjectName(u"kind"_s);
    m_kind->setMaxVisibleItems(countOf(connectors()));
    for (const Connector* connector : connectors()) {
        m_kind->addItem(connector->form().title, connector->id.toString());
    }
    m_name->setObjectName(u"name"_s);
    m_name->setPlaceholderText(Tr::tr("Optional: a name saves it, also for the command line"));
    m_head->addRow(Tr::tr("Sa&ved"), savedRow);
    m_head->addRow(Tr::tr("&Source"), m_kind);
    m_head->addRow(Tr::tr("&Name"), m_name);
    m_doubt->setObjectName(u"doubt"_s);
    m_doubt->setWordWrap(true);
    m_doubt->setTextFormat(Qt::RichText);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setWidgetResizable(true);
    m_scroller->setMinimumHeight(m_name->sizeHint().height());
    body().addLayout(m_head);
    body().addWidget(m_explanation);
    body().addWidget(m_doubt);
    body().addWidget(m_scroller, 1);
    body().addWidget(m_merges);
    m_merges->setObjectName(u"merges"_s);
    m_merges->setVisible(canMerge);
    connect(m_merges, &QCheckBox::clicked, this, [this](bool isChecked) { m_addsAlways = isChecked; });

    connect(m_kind, &QComboBox::currentIndexChanged, this, [this] {
        m_saved->setCurrentIndex(0);
        show({{}, m_kind->currentData().toString()});
    });
    connect(m_saved, &QComboBox::currentIndexChanged, this, &ConnectDialog::chooseSaved);
    connect(m_name, &QLineEdit::textChanged, this, &ConnectDialog::judge);
    connect(m_delete, &QPushButton::clicked, this, [this] {
        const QString name = m_saved->currentText();
        removeConnection(name);
        listSaved();
        say(Tr::tr("Deleted %1. To keep it after all, connect with these settings.").arg(excerpt(name)));
    });
}

void ConnectDialog::buildStatus()
{
    m_status->setObjectName(u"status"_s);
    m_status->setWordWrap(true);
    m_status->setTextFormat(Qt::RichText);
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_status->setMinimumHeight(heightOfLines(*this, 2));
    m_progress->setRange(0, 0);
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(160);
    auto* row = new QHBoxLayout;
    row->addWidget(m_status, 1);
    row->addWidget(m_progress);
    row->addWidget(m_stop);
    row->addWidget(m_trust, 0, Qt::AlignBottom);
    body().addLayout(row);
    connect(m_stop, &QPushButton::clicked, this, [this] {
        judge();
        say(Tr::tr("Stopped."));
    });
    connect(m_trust, &QPushButton::clicked, this, [this] {
        m_form->setValue(u"fingerprint"_s, QString(m_fingerprint));
        say(Tr::tr("This connection now trusts that one certificate."));
    });
}

void ConnectDialog::listSaved()
{
    const QSignalBlocker blocker(m_saved);
    m_saved->clear();
    m_saved->addItem(Tr::tr("A new connection"));
    for (const Connection& each : savedConnections()) {
        m_saved->addItem(each.name);
    }
    m_head->setRowVisible(0, m_saved->count() > 1);
    m_delete->setEnabled(false);
}

void ConnectDialog::chooseSaved()
{
    m_delete->setEnabled(m_saved->currentIndex() > 0);
    const Connection blank{{}, m_kind->currentData().toString()};
    show(m_saved->currentIndex() > 0 ? openConnection(m_saved->currentText()).value.value_or(blank) : blank);
}

void ConnectDialog::show(const Connection& connection)
{
    const QSignalBlocker kindBlocker(m_kind);
    const QSignalBlocker nameBlocker(m_name);
    m_kind->setCurrentIndex(m_kind->findData(connection.connector));
    m_name->setText(connection.name);
    const Connector& connector = *findConnector(connection.connector);
    const ConnectorForm form = connector.form();
    m_explanation->setText(form.explanation);
    QStringList doubts;
    doubts += connector.read != nullptr ? QStringList{Tr::tr("Not yet tried on a live account.")} : QStringList();
    doubts += form.doubt.isEmpty() ? QStringList() : QStringList{Tr::tr("Unconfirmed: %1.").arg(form.doubt)};
    m_doubt->setText(colouredHtml(doubts.join(u' '), form.doubt.isEmpty() ? m_theme.mutedText : m_theme.caution));
    m_doubt->setVisible(!doubts.isEmpty());
    m_mayShrink = true;
    m_form = new ConnectionForm(connection);
    m_scroller->setWidget(m_form);
    const int labelWidth = connectorLabelWidth(fontMetrics());
    widenLabels(*m_head, labelWidth);
    widenLabels(*qobject_cast<QFormLayout*>(m_form->layout()), labelWidth);
    m_form->show();
    m_form->installEventFilter(this);
    m_merges->setChecked(m_addsAlways || connector.isSupplement);
    QWidget* previous = m_name;
    for (QWidget* control : m_form->findChildren<QWidget*>()) {
        if ((control->focusPolicy() & Qt::TabFocus) != 0 && control->window() == this) {
            setTabOrder(std::exchange(previous, control), control);
        }
    }
    connect(m_form, &ConnectionForm::edited, this, &ConnectDialog::judge);
    judge();
}

bool ConnectDialog::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show) {
        QMetaObject::invokeMethod(this, &ConnectDialog::makeRoom, Qt::QueuedConnection);
    }
    return Dialog::event(event);
}

bool ConnectDialog::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_form && event->type() == QEvent::LayoutRequest) {
        QMetaObject::invokeMethod(this, &ConnectDialog::makeRoom, Qt::QueuedConnection);
    }
    return Dialog::eventFilter(watched, event);
}

void ConnectDialog::makeRoom()
{
    layout()->activate();
    const QRect room = screen()->availableGeometry();
    const int spare =
        std::min(room.height() - frameGeometry().height(), std::max(600, parentWidget()->height()) - height());
    const int growth = std::min(m_form->sizeHint().height() - m_scroller->viewport()->height(), spare);
    if (isVisible() && (std::exchange(m_mayShrink, false) || growth > 0)) {
        const int overhang = frameGeometry().bottom() + growth - room.bottom();
        setGeometry(geometry().adjusted(0, 0, 0, growth).translated(0, -std::max(0, overhang)));
    }
}

void ConnectDialog::judge()
{
    m_task.cancel();
    setWorking(false);
    const bool lacksName = connection().usesKeychain && connection().name.isEmpty();
    say(m_form->fault().isEmpty() && lacksName
            ? Tr::tr("The keychain keeps a secret only for a connection that has a name.")
            : m_form->fault());
}

void ConnectDialog::say(const QString& text, std::optional<Severity> severity)
{
    const QRgb good = severity == Severity::Note ? m_theme.success : m_theme.mutedText;
    const QString sentence = text.left(1).toUpper() + text.mid(1);
    m_status->setText(colouredHtml(sentence, severity > Severity::Note ? severityColour(*severity, m_theme) : good));
    m_trust->hide();
}

void ConnectDialog::setWorking(bool isWorking)
{
    const bool isReady = !isWorking && m_form->fault().isEmpty();
    m_progress->setVisible(isWorking);
    m_stop->setVisible(isWorking);
    m_test->setEnabled(isReady);
    m_saveReplies->setEnabled(isReady && findConnector(connection().connector)->fetch != nullptr);
    mainButton().setEnabled(isReady);
}

Connection ConnectDialog::connection() const
{
    Connection typed = m_form->connection();
    typed.name = m_name->text().trimmed();
    return typed;
}

bool ConnectDialog::merges() const
{
    return m_merges->isChecked() && !m_merges->isHidden();
}

void ConnectDialog::accept()
{
    fetch(Purpose::Connect);
}

void ConnectDialog::fetch(Purpose purpose)
{
    const Connection wanted = connection();
    const std::optional<KubeAddress> cluster = KubeAddress::parse(wanted.title());
    if (wanted.connector == kubernetesConnector.id && cluster && !confirmKubeLogin(this, *cluster)) {
        return;
    }
    setWorking(true);
    say(Tr::tr("Connecting…"));
    const auto work = [this, wanted, purpose](const std::stop_token& stop) {
        const auto report = [this, stop](const QString& activity) {
            QMetaObject::invokeMethod(
                this,
                [this, stop, activity] {
                    if (!stop.stop_requested() && m_task.isRunning()) {
                        say(activity);
                    }
                },
                Qt::QueuedConnection);
        };
        Outcome outcome{{.access = allowedKubeAccess(), .connections = {wanted}}};
        if (findConnector(wanted.connector)->fetch != nullptr) {
            Result<Replies> replies = fetchReplies(wanted, {stop, report});
            if (!replies.value) {
                return Outcome{.findings = replies.findings};
            }
            outcome.request = {.fetched = {std::move(*replies.value)}};
        }
        // Replies that cannot be read are worth saving too, and a cluster is listed only once.
        if (purpose == Purpose::Save || (purpose == Purpose::Connect && outcome.request.fetched.empty())) {
            outcome.yield = QString();
        } else if (const Result<Project> read = loadProject(outcome.request, {}, stop); read.value) {
            outcome.yield = describeYield(*read.value->facts());
        } else {
            outcome.findings = read.findings;
        }
        return outcome;
    };
    m_task.start(work, [this, purpose](const Outcome& outcome) { conclude(purpose, outcome); });
}

void ConnectDialog::conclude(Purpose purpose, const Outcome& outcome)
{
    setWorking(false);
    if (!outcome.yield) {
        const Finding cause = outcome.findings.empty() ? Finding() : outcome.findings.front();
        const bool isUntrusted = cause.code == u"untrusted-certificate";
        m_fingerprint = isUntrusted ? cause.subjects.value(0) : QString();
        say(cause.text().remove(m_fingerprint), Severity::Error);
        if (isUntrusted) {
            m_status->setText(m_status->text() + fingerprintHtml(m_fingerprint));
            m_trust->show();
        }
    } else if (purpose == Purpose::Test) {
        say(*outcome.yield, Severity::Note);
    } else if (purpose == Purpose::Save) {
        const QString path = askAndSaveReplies(this, outcome.request.fetched.front());
        say(path.isEmpty() ? path : Tr::tr("Saved %1").arg(path), Severity::Note);
    } else if (remember()) {
        m_request = outcome.request;
        Dialog::accept();
    }
}

bool ConnectDialog::remember()
{
    const Connection typed = connection();
    if (typed.name.isEmpty()) {
        return true;
    }
    const std::vector<Connection> saved = savedConnections();
    if (const auto namesake = std::ranges::find(saved, typed.name, &Connection::name);
        namesake != saved.end() && m_saved->currentText() != typed.name && !namesake->isAlike(typed)) {
        say(Tr::tr(
                "Another connection is saved as %1. Give this one another name, or choose that one above to change it.")
                .arg(typed.name),
            Severity::Error);
        return false;
    }
    const Result<QString> path = saveConnection(typed);
    if (!path.value) {
        say(path.findings.front().text(), Severity::Error);
    } else if (!path.findings.empty()) {
        Q_EMIT reported(path.findings.front().toString());
    }
    return path.value.has_value();
}

} // namespace rackwright
