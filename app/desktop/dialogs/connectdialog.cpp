#include "app/desktop/dialogs/connectdialog.h"

#include "core/model/tr.h"
#include "core/transport/http.h"
#include "views/panels/widgets.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace rackwright {

ConnectDialog::ConnectDialog(QWidget* parent)
    : Dialog(Tr::tr("Connect"), Tr::tr("Connect"), parent)
    , m_address(new QLineEdit)
{
    m_address->setPlaceholderText(u"https://"_s);
    auto* form = new QFormLayout;
    form->addRow(Tr::tr("&Address"), m_address);
    body().addWidget(wrappedLabel(Tr::tr("Fetch a dump, a topology.conf or a project from a web server."), "muted"));
    body().addLayout(form);
    mainButton().setEnabled(false);
    connect(m_address, &QLineEdit::textChanged, this,
            [this](const QString& text) { mainButton().setEnabled(isWebAddress(text.trimmed())); });
    setMinimumWidth(520);
    m_address->setFocus();
}

LoadRequest ConnectDialog::request() const
{
    return {{m_address->text().trimmed()}};
}

} // namespace rackwright
