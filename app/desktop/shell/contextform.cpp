#include "app/desktop/shell/contextform.h"

#include "core/base/tr.h"

#include "app/desktop/shell/dialog.h"
#include "views/widgets/widgets.h"
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace rackwright {

ContextForm::ContextForm(QFormLayout& form, const KubeAddress& first, QWidget* parent)
    : QObject(parent)
    , m_form(form)
    , m_file(new QLineEdit(first.kubeconfig))
    , m_fileRow(withBrowseButton(m_file, Tr::tr("Choose a kubeconfig"), QDir::home().filePath(u".kube"_s)))
    , m_context(nameBox())
{
    m_file->setObjectName(u"kubeconfig"_s);
    m_file->setAccessibleName(Tr::tr("Kubeconfig"));
    m_file->setPlaceholderText(Tr::tr("Default: the files that kubectl reads"));
    m_context->setObjectName(u"context"_s);
    form.addRow(Tr::tr("&Kubeconfig"), m_fileRow);
    form.addRow(Tr::tr("Conte&xt"), m_context);
    listContexts();
    m_context->setCurrentText(first.context);
    connect(m_file, &QLineEdit::textChanged, this, &ContextForm::listContexts);
    connect(m_context, &QComboBox::currentIndexChanged, this, &ContextForm::edited);
}

void ContextForm::listContexts()
{
    {
        const QSignalBlocker blocker(m_context);
        m_context->clear();
        // What is typed on the way may be a device or standard input, and reading those would hang.
        const QString file = address().kubeconfig;
        m_context->addItems(file.isEmpty() || QFileInfo(file).isFile()
                                ? listKubeContexts(file).value.value_or(QStringList())
                                : QStringList());
    }
    Q_EMIT edited();
}

KubeAddress ContextForm::address() const
{
    const QString typed = m_file->text().trimmed();
    return {m_context->currentText(), typed.startsWith(u"~/") ? QDir::homePath() + typed.mid(1) : typed};
}

Parsed<KubeContext> ContextForm::context() const
{
    if (const QString file = address().kubeconfig; !file.isEmpty() && !QFileInfo(file).isFile()) {
        return {std::nullopt, Tr::tr("There is no such file.")};
    }
    return loadKubeContext(address());
}

void ContextForm::setVisible(bool isVisible)
{
    m_form.setRowVisible(m_fileRow, isVisible);
    m_form.setRowVisible(m_context, isVisible);
}

void ContextForm::setEnabled(bool isEnabled)
{
    m_fileRow->setEnabled(isEnabled);
    m_context->setEnabled(isEnabled);
}

} // namespace rackwright
