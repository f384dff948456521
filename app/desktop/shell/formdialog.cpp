#include "app/desktop/shell/formdialog.h"

#include "core/base/tr.h"
#include "views/widgets/widgets.h"

#include <QPushButton>

namespace rackwright {

FormDialog::FormDialog(const QString& title, const QString& mainAction, QWidget* parent)
    : Dialog(title, mainAction, parent)
    , m_form(new QFormLayout)
    , m_outcome(wrappedLabel({}, "muted"))
{
    m_outcome->setObjectName(u"outcome"_s);
    m_outcome->setAlignment(Qt::AlignTop);
    m_outcome->setMinimumSize(400, heightOfLines(*this, 2));
    body().addLayout(m_form);
    body().addWidget(m_outcome, 1);
}

void FormDialog::setOutcome(const QString& text, bool isAcceptable)
{
    m_outcome->setText(text);
    mainButton().setEnabled(isAcceptable);
}

} // namespace rackwright
