#include "app/desktop/shell/activitybar.h"

#include "app/desktop/shell/opener.h"
#include "core/base/tr.h"
#include "views/widgets/widgets.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

#include <chrono>

namespace rackwright {

ActivityBar::ActivityBar(Opener& opener)
    : m_message(elidedLabel({}, Qt::ElideMiddle))
    , m_progress(new QProgressBar)
    , m_cancel(new QPushButton(Tr::tr("Cancel")))
{
    constexpr int steps = 1000;
    m_message->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    withRole(m_cancel, "small");
    m_message->setObjectName(u"activity"_s);
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(220);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 0, 10, 0);
    row->setSpacing(12);
    row->addWidget(m_message, 1);
    row->addWidget(m_progress);
    row->addWidget(m_cancel);
    hide();

    m_fading.setSingleShot(true);
    connect(&m_fading, &QTimer::timeout, this, &QWidget::hide);
    connect(m_cancel, &QPushButton::clicked, &opener, &Opener::cancel);
    connect(&opener, &Opener::started, this, [this](const QString& activity) { present(activity, true); });
    connect(&opener, &Opener::described, this, [this](const QString& detail) {
        if (m_cancel->isVisible()) {
            m_message->setText(detail);
        }
    });
    connect(&opener, &Opener::ended, this, &QWidget::hide);
    connect(&opener, &Opener::progressed, this, [this](double share) {
        m_progress->setRange(0, steps);
        m_progress->setValue(qRound(share * steps));
    });
}

void ActivityBar::confirm(const QString& message)
{
    if (!m_cancel->isVisible()) {
        present(message, false);
        m_fading.start(std::chrono::seconds(20));
    }
}

void ActivityBar::present(const QString& message, bool isWorking)
{
    m_fading.stop();
    m_message->setText(message);
    m_message->setToolTip(asHtml(excerpt(message, 600)));
    m_progress->setRange(0, 0);
    m_progress->setVisible(isWorking);
    m_cancel->setVisible(isWorking);
    show();
}

} // namespace rackwright
