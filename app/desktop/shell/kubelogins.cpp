#include "app/desktop/shell/kubelogins.h"

#include "core/base/ids.h"
#include "core/base/tr.h"

#include <QCryptographicHash>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace rackwright {
namespace {

/// A hash, since a command line may hold a secret.
QString settingFor(const QString& commandLine)
{
    return u"allowedPlugins/"_s
           + QString::fromLatin1(QCryptographicHash::hash(commandLine.toUtf8(), QCryptographicHash::Sha256).toHex());
}

} // namespace

KubeAccess allowedKubeAccess()
{
    return {[](const QString& commandLine) { return QSettings().value(settingFor(commandLine)).toBool(); }};
}

bool confirmKubeLogin(QWidget* parent, const KubeAddress& address)
{
    const std::optional<KubeContext> context = loadKubeContext(address).value;
    const QString commandLine = context && context->exec ? context->exec->commandLine() : QString();
    if (commandLine.isEmpty() || allowedKubeAccess().mayRun(commandLine)) {
        return true;
    }
    QMessageBox box(QMessageBox::NoIcon, Tr::tr("Rackwright"), {}, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(
        Tr::tr(
            "To log in to %1, the kubeconfig runs this program:\n\n%2\n\nAllow it only if you trust that kubeconfig.")
            .arg(excerpt(context->address.context), excerpt(commandLine, countOf(commandLine))));
    QPushButton* allow = box.addButton(Tr::tr("Allow"), QMessageBox::AcceptRole);
    allow->setObjectName(u"allow"_s);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    if (box.clickedButton() == allow) {
        QSettings().setValue(settingFor(commandLine), true);
    }
    return box.clickedButton() == allow;
}

} // namespace rackwright
