#include "app/desktop/manual/manualwindow.h"

#include "app/desktop/manual/manualview.h"
#include "core/base/ids.h"
#include "core/base/tr.h"
#include "views/widgets/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMouseEvent>
#include <QPushButton>
#include <QScreen>
#include <QScrollBar>
#include <QShortcut>

namespace rackwright {

ManualWindow* ManualWindow::opened()
{
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (auto* manual = dynamic_cast<ManualWindow*>(window); manual != nullptr && manual->isVisible()) {
            return manual;
        }
    }
    return nullptr;
}

ManualWindow& ManualWindow::showAt(const QString& address)
{
    ManualWindow* manual = opened() != nullptr ? opened() : new ManualWindow;
    manual->setWindowState(manual->windowState() & ~Qt::WindowMinimized);
    manual->show();
    manual->raise();
    manual->activateWindow();
    if (!manual->go(address) && manual->m_current < 0) {
        manual->present(0);
    }
    return *manual;
}

ManualWindow::ManualWindow()
    : m_list(withRole(new QListWidget, "flat"))
    , m_view(new ManualView)
    , m_back(new QPushButton(Tr::tr("Back")))
    , m_find(new QLineEdit)
    , m_outcome(elidedLabel())
{
    setWindowTitle(Tr::tr("Manual") + u" – "_s + Tr::tr("Rackwright"));
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_QuitOnClose, false);
    m_list->setAccessibleName(Tr::tr("Pages"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const ManualPage& each : m_pages) {
        (new QListWidgetItem(each.title, m_list))->setSizeHint({100, fontMetrics().height() + 12});
    }
    m_back->setObjectName(u"back"_s);
    m_find->setPlaceholderText(Tr::tr("Find in the manual"));
    m_find->setAccessibleName(m_find->placeholderText());
    m_find->setClearButtonEnabled(true);
    m_find->setFixedWidth(widthOfLetters(*this, 36));
    withRole(m_outcome, "muted")->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    QFrame* header = withRole(new QFrame, "header");
    auto* controls = new QHBoxLayout(header);
    controls->setContentsMargins(10, 6, 10, 6);
    controls->setSpacing(10);
    controls->addWidget(m_back);
    controls->addWidget(m_outcome, 1);
    controls->addWidget(m_find);
    QFrame* side = withRole(new QFrame, "side");
    side->setFixedWidth(widthOfLetters(*this, 26));
    (new QVBoxLayout(side))->addWidget(m_list);
    auto* row = new QHBoxLayout;
    row->addWidget(side);
    row->addWidget(m_view, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(header);
    column->addLayout(row, 1);

    connectControls();
    m_view->setFocus();
    resize(QSize(1120, 860).boundedTo(screen()->availableSize() - QSize(20, 68)));
}

void ManualWindow::connectControls()
{
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0 && row != m_current) {
            go(m_pages[row].path);
            m_view->showNext(m_find->text());
        }
    });
    connect(m_view, &QTextBrowser::anchorClicked, this, &ManualWindow::follow, Qt::QueuedConnection);
    connect(m_back, &QPushButton::clicked, this, &ManualWindow::goBack);
    connect(m_find, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(m_find, &QLineEdit::returnPressed, this,
            [this] { findNext(QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)); });
    const auto on = [this](const QKeySequence& keys, const std::function<void()>& command) {
        connect(new QShortcut(keys, this), &QShortcut::activated, this, command);
    };
    on(Qt::ALT | Qt::Key_Left, [this] { goBack(); });
    on(Qt::Key_F3, [this] { findNext(false); });
    on(Qt::SHIFT | Qt::Key_F3, [this] { findNext(true); });
    on(Qt::CTRL | Qt::Key_W, [this] { close(); });
    on(Qt::Key_Escape, [this] {
        if (m_find->text().isEmpty()) {
            close();
        }
        m_find->clear();
    });
    on(QKeySequence::Find, [this] {
        m_find->setFocus();
        m_find->selectAll();
    });
}

bool ManualWindow::go(const QString& address)
{
    const auto wanted = std::ranges::find(m_pages, address.section(u'#', 0, 0), &ManualPage::path);
    if (wanted == m_pages.end()) {
        return false;
    }
    if (m_current >= 0) {
        m_visits.push_back({m_current, m_view->verticalScrollBar()->value()});
    }
    return present(static_cast<int>(wanted - m_pages.begin()), address.section(u'#', 1));
}

bool ManualWindow::present(int page, const QString& anchor)
{
    m_current = page;
    m_list->setCurrentRow(page);
    m_back->setEnabled(!m_visits.empty());
    return m_view->present(m_pages[page], anchor);
}

void ManualWindow::follow(const QUrl& link)
{
    if (link.scheme() == u"https" || link.scheme() == u"http") {
        QDesktopServices::openUrl(link);
    } else if (!go(resolveManualLink(page().path, link.toString()))) {
        m_outcome->setText(Tr::tr("%1 is not part of the manual.").arg(link.toString()));
    }
}

void ManualWindow::goBack()
{
    if (!m_visits.empty()) {
        const Visit visit = m_visits.back();
        m_visits.pop_back();
        present(visit.page);
        m_view->verticalScrollBar()->setValue(visit.scrolled);
    }
}

void ManualWindow::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::BackButton) {
        goBack();
    }
}

void ManualWindow::search()
{
    while (m_plainTexts.size() < countOf(m_pages)) {
        QTextDocument text;
        text.setMarkdown(m_pages[m_plainTexts.size()].markdown,
                         {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
        m_plainTexts.push_back(text.toPlainText());
    }
    const QString text = m_find->text();
    int pages = 0;
    for (int row = 0; row < m_list->count(); ++row) {
        const bool hasIt = m_plainTexts[row].contains(text, Qt::CaseInsensitive);
        m_list->setRowHidden(row, !hasIt);
        pages += hasIt ? 1 : 0;
    }
    m_outcome->setText(text.isEmpty() ? QString() : Tr::tr("Pages that have it: %1").arg(pages));
    m_view->highlight(text);
    // From where the last match began, so that typing on lengthens it.
    QTextCursor start = m_view->textCursor();
    start.setPosition(start.selectionStart());
    m_view->setTextCursor(start);
    findNext(false);
}

void ManualWindow::findNext(bool isBackward)
{
    const QString text = m_find->text();
    const QTextDocument::FindFlags flags = isBackward ? QTextDocument::FindBackward : QTextDocument::FindFlags();
    if (text.isEmpty() || m_view->showNext(text, flags)) {
        return;
    }
    const int count = countOf(m_pages);
    for (int step = 1; step <= count; ++step) {
        const int row = (m_current + (isBackward ? count - step : step)) % count;
        if (!m_list->isRowHidden(row)) {
            go(m_pages[row].path);
            m_view->moveCursor(isBackward ? QTextCursor::End : QTextCursor::Start);
            m_view->showNext(text, flags);
            return;
        }
    }
}

} // namespace rackwright
