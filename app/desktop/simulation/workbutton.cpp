#include "app/desktop/simulation/workbutton.h"

#include "core/base/tr.h"
#include "views/widgets/widgets.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace rackwright {

WorkButton::WorkButton(const QString& text, const QString& name, const std::function<void()>& begin)
    : m_text(text)
    , m_button(withRole(new QPushButton(text), "primary"))
    , m_progress(new QProgressBar)
{
    m_button->setObjectName(name);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(Tr::tr("Progress"));
    m_progress->setMaximumHeight(6);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_button);
    row->addWidget(m_progress, 1);
    row->addStretch();
    m_poll.setInterval(50);
    connect(&m_poll, &QTimer::timeout, this, [this] { m_progress->setValue(*m_done); });
    connect(m_button, &QPushButton::clicked, this, [this, begin] { isWorking() ? cancel() : begin(); });
    showState(0);
}

void WorkButton::cancel()
{
    m_task.cancel();
    showState(0);
}

void WorkButton::showState(int steps)
{
    m_button->setText(isWorking() ? Tr::tr("Cancel") : m_text);
    m_progress->setVisible(isWorking());
    m_progress->setRange(0, steps > 1 ? steps : 0);
    m_progress->setValue(0);
    isWorking() ? m_poll.start() : m_poll.stop();
}

} // namespace rackwright
