#include "app/desktop/dialogs/connectdialog.h"

#include "app/desktop/dialogs/contextform.h"
#include "core/model/tr.h"
#include "core/transport/http.h"
#include "core/transport/shell.h"
#include "importers/slurm/live.h"
#include "views/panels/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace rackwright {

ConnectDialog::ConnectDialog(bool canMerge, QWidget* parent)
    : Dialog(Tr::tr("Connect"), Tr::tr("Connect"), parent)
    , m_kind(new QComboBox)
    , m_address(new QLineEdit)
    , m_merges(new QCheckBox(Tr::tr("Add it to the open &cluster")))
    , m_explanation(wrappedLabel({}, "muted"))
    , m_form(new QFormLayout)
{
    m_kind->setObjectName(u"kind"_s);
    m_kind->addItems({Tr::tr("Slurm, over ssh"), Tr::tr("Slurm on this machine"), Tr::tr("A file on a web server"),
                      Tr::tr("Kubernetes")}); // in Kind's order
    m_address->setObjectName(u"address"_s);
    m_explanation->setAlignment(Qt::AlignTop);

    m_form->addRow(Tr::tr("&Source"), m_kind);
    m_form->addRow(Tr::tr("&Address"), m_address);
    m_context = new ContextForm(*m_form, {}, this);
    connect(m_context, &ContextForm::edited, this, &ConnectDialog::explain);
    m_form->addRow(QString(), m_merges);
    m_form->setRowVisible(m_merges, canMerge);
    body().addLayout(m_form);
    body().addWidget(m_explanation, 1);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &ConnectDialog::explain);
    connect(m_address, &QLineEdit::textChanged, this, &ConnectDialog::explain);
    explain();
    resize(560, 270);
    m_address->setFocus();
}

ConnectDialog::Kind ConnectDialog::kind() const
{
    return static_cast<Kind>(m_kind->currentIndex());
}

void ConnectDialog::explain()
{
    m_context->setVisible(kind() == Kind::Kubernetes);
    m_form->setRowVisible(m_address, kind() != Kind::Kubernetes);
    if (kind() == Kind::Kubernetes) {
        const Parsed<KubeContext> context = m_context->context();
        m_explanation->setText(context.value
                                   ? Tr::tr("Reads the nodes, pods and GPU devices at %1. It changes nothing.")
                                         .arg(context.value->server.authority())
                                   : context.error);
        mainButton().setEnabled(context.value.has_value());
        return;
    }
    const QString address = m_address->text().trimmed();
    const QString hostFault = kind() == Kind::SlurmOverSsh ? ShellHost::parse(address).error : QString();
    const std::array hints{u"user@login-node"_s, QString(), u"https://"_s};
    const std::array explanations{
        Tr::tr(
            "Runs scontrol there to read nodes, partitions, topology and jobs. It changes nothing. Your own ssh settings apply, and ssh must log in without a prompt."),
        Tr::tr("Runs scontrol here to read nodes, partitions, topology and jobs. It changes nothing."),
        Tr::tr("Fetches any file that can be opened, such as a dump or a topology.conf.")};
    const std::array isComplete{!address.isEmpty() && hostFault.isEmpty(), true, isWebAddress(address)};
    const auto index = static_cast<std::size_t>(kind());
    m_address->setEnabled(kind() != Kind::LocalSlurm);
    m_address->setPlaceholderText(hints.at(index));
    m_explanation->setText(hostFault.isEmpty() ? explanations.at(index) : hostFault);
    mainButton().setEnabled(isComplete.at(index));
}

LoadRequest ConnectDialog::request() const
{
    if (kind() == Kind::Kubernetes) {
        return {{m_context->address().toString()}};
    }
    const QString address = kind() == Kind::LocalSlurm ? QString() : m_address->text().trimmed();
    return {{kind() == Kind::Web ? address : slurmScheme.toString() + address}};
}

bool ConnectDialog::merges() const
{
    return m_merges->isChecked();
}

} // namespace rackwright
