#include "app/desktop/site/servicedialog.h"

#include "core/base/hostlist.h"
#include "core/base/tr.h"
#include "views/widgets/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace rackwright {

ServiceDialog::ServiceDialog(const Cluster& cluster, QWidget* parent)
    : Dialog(Tr::tr("Service hosts"), Tr::tr("Apply"), parent)
    , m_hosts(new QTreeWidget)
{
    setManualPage(u"docs/sources.md#service-hosts"_s);
    m_hosts->setObjectName(u"serviceHosts"_s);
    m_hosts->setAccessibleName(Tr::tr("Service hosts"));
    m_hosts->setHeaderLabels({Tr::tr("Hosts"), Tr::tr("Why")});
    m_hosts->setUniformRowHeights(true);
    m_hosts->header()->resizeSection(0, 250);
    const QStringList& leftOut = cluster.topology.leftOut;
    if (!leftOut.isEmpty()) {
        addKind(leftOut, Tr::tr("You have left them out"), true);
    }
    for (const ServiceHosts& kind : cluster.serviceHosts()) {
        addKind(cluster.topology.namesOf(kind.nodes), Tr::tr("Inferred: %1").arg(kind.ground.toString()),
                leftOut.isEmpty());
    }
    body().addWidget(wrappedLabel(
        Tr::tr("Ticked hosts do not count as capacity in any scenario, and are not exported. Their cables stay.")));
    body().addWidget(m_hosts, 1);
    m_hosts->setFocus();
    resize(720, 420);
}

void ServiceDialog::addKind(const QStringList& hosts, const QString& ground, bool isTicked)
{
    auto* kind = new QTreeWidgetItem(m_hosts, {briefHostList(hosts), ground});
    kind->setFlags(kind->flags() | Qt::ItemIsAutoTristate);
    for (const QString& host : hosts) {
        (new QTreeWidgetItem(kind, {host}))->setCheckState(0, isTicked ? Qt::Checked : Qt::Unchecked);
    }
}

QStringList ServiceDialog::leftOut() const
{
    QStringList hosts;
    for (QTreeWidgetItemIterator item(m_hosts, QTreeWidgetItemIterator::Checked | QTreeWidgetItemIterator::NoChildren);
         *item != nullptr; ++item) {
        hosts.push_back((*item)->text(0));
    }
    return hosts;
}

} // namespace rackwright
