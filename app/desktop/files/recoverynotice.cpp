#include "app/desktop/files/recoverynotice.h"

#include "core/base/tr.h"
#include "views/widgets/widgets.h"

#include <QPushButton>

namespace rackwright {

RecoveryNotice::RecoveryNotice(const CommandContext& context, FileCommands& files, Autosave& autosave)
    : m_text(wrappedLabel())
{
    withRole(this, "notice");
    QPushButton* recover = withRole(new QPushButton(Tr::tr("Recover")), "primary");
    recover->setObjectName(u"recover"_s);
    auto* discard = new QPushButton(Tr::tr("Discard it"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 6, 10, 6);
    row->addWidget(m_text, 1);
    row->addWidget(recover);
    row->addWidget(discard);
    connect(discard, &QPushButton::clicked, this, [this] {
        m_orphan->discard();
        look();
    });
    connect(recover, &QPushButton::clicked, this, [this, context, &files, &autosave] {
        if (files.mayDiscard()) {
            context.opener.recover(m_orphan->path(), m_orphan->origin(), [this, &autosave, orphan = m_orphan] {
                autosave.takeOver(orphan);
                look();
            });
        }
    });
    hide();
}

void RecoveryNotice::look()
{
    m_orphan = Orphan::find();
    setVisible(m_orphan != nullptr);
    if (m_orphan != nullptr) {
        m_text->setText(
            Tr::tr("Rackwright ended without saving your work on %1. There is a copy from %2.")
                .arg(excerpt(m_orphan->title()), QLocale().toString(m_orphan->time(), QLocale::ShortFormat)));
    }
}

QWidget* makeAutosaveNotice(Autosave& autosave, Document& document)
{
    QFrame* notice = withRole(new QFrame, "notice");
    QLabel* text = wrappedLabel();
    text->setObjectName(u"autosaveFault"_s);
    auto* row = new QHBoxLayout(notice);
    row->setContentsMargins(14, 8, 10, 8);
    row->addWidget(text);
    notice->hide();
    QObject::connect(&autosave, &Autosave::failed, notice, [notice, text](const QString& message) {
        text->setText(message);
        notice->show();
    });
    QObject::connect(&autosave, &Autosave::saved, notice, &QWidget::hide);
    QObject::connect(&document, &Document::titleChanged, notice, &QWidget::hide);
    return notice;
}

} // namespace rackwright
