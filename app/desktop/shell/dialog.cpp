#include "app/desktop/shell/dialog.h"

#include "app/desktop/manual/manualwindow.h"
#include "core/base/tr.h"
#include "views/widgets/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QShortcut>

namespace rackwright {

Dialog::Dialog(const QString& title, const QString& mainAction, QWidget* parent)
    : QDialog(parent)
    , m_manualPage(u"docs/window.md"_s)
    , m_body(new QVBoxLayout)
    , m_buttons(new QDialogButtonBox)
    , m_mainButton(withRole(new QPushButton(mainAction), "primary"))
    , m_cancelButton(m_buttons->addButton(Tr::tr("Cancel"), QDialogButtonBox::RejectRole))
{
    setWindowTitle(asWindowTitle(title));
    setAttribute(Qt::WA_DeleteOnClose);
    m_buttons->addButton(m_mainButton, QDialogButtonBox::AcceptRole);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_body->setSpacing(10);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 18, 18, 14);
    column->setSpacing(14);
    column->addLayout(m_body, 1);
    column->addWidget(m_buttons);
    m_mainButton->setObjectName(u"mainButton"_s);
    m_mainButton->setDefault(true);
    connect(new QShortcut(Qt::Key_F1, this), &QShortcut::activated, this,
            [this] { ManualWindow::showAt(m_manualPage); });
}

void Dialog::setVisible(bool isVisible)
{
    if (isVisible) {
        ensurePolished();
        if (!testAttribute(Qt::WA_Resized)) {
            adjustSize();
        }
        fitContents();
    }
    QDialog::setVisible(isVisible);
}

bool Dialog::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest && isVisible() && !isMaximized()) {
        fitContents();
    }
    return QDialog::event(event);
}

void Dialog::fitContents()
{
    layout()->activate();
    const QSize needed(0, layout()->minimumHeightForWidth(width()));
    const QSize room = screen()->availableSize() - QSize(0, 40); // for the title bar
    resize(size().expandedTo(needed).boundedTo(isVisible() ? room.expandedTo(size()) : room));
}

QPushButton* Dialog::addButton(const QString& text)
{
    return m_buttons->addButton(text, QDialogButtonBox::ResetRole); // that role stands apart, on the left
}

void Dialog::renameCancel(const QString& text)
{
    m_cancelButton->setText(text);
}

void Dialog::dropCancel()
{
    delete std::exchange(m_cancelButton, nullptr);
}

void showFailure(QWidget* parent, const QString& outcome, const Findings& findings)
{
    constexpr qsizetype mostShown = 3;
    QStringList lines;
    for (const Finding& finding : findings) {
        lines.push_back(excerpt(finding.toString(), 1000));
    }
    auto* box = new QMessageBox(QMessageBox::Warning, Tr::tr("Rackwright"), {}, QMessageBox::Close, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText((QStringList{outcome} + lines.mid(0, mostShown)).join(u"\n\n"));
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    if (lines.size() > mostShown) {
        box->setDetailedText(lines.join(u'\n'));
    }
    box->open();
}

QWidget* withBrowseButton(QLineEdit* field, const QString& title, const QString& folder)
{
    auto* both = new QWidget;
    auto* browse = new QPushButton(Tr::tr("Browse…"));
    browse->setAutoDefault(false);
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->addWidget(field, 1);
    row->addWidget(browse);
    both->setFocusProxy(field);
    QObject::connect(browse, &QPushButton::clicked, field, [field, title, folder] {
        const QString chosen =
            QFileDialog::getOpenFileName(field->window(), title, folder.isEmpty() ? lastFolder() : folder);
        field->setText(chosen.isEmpty() ? field->text() : chosen);
    });
    return both;
}

QString lastFolder()
{
    const QString folder = QSettings().value(u"folder"_s).toString();
    return !folder.isEmpty() && QDir(folder).exists() ? folder : QDir::currentPath();
}

void rememberFolderOf(const QString& path)
{
    QSettings().setValue(u"folder"_s, QFileInfo(path).absolutePath());
}

} // namespace rackwright
