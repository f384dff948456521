#pragma once

#include "app/desktop/shell/dialog.h"
#include "core/cluster/cluster.h"

class QTreeWidget;

namespace rackwright {

/// Lists the likely service hosts and those that are left out already, for the planner to choose among.
class ServiceDialog : public Dialog {
public:
    ServiceDialog(const Cluster& cluster, QWidget* parent);

    [[nodiscard]] QStringList leftOut() const;

private:
    void addKind(const QStringList& hosts, const QString& ground, bool isTicked);

    QTreeWidget* m_hosts;
};

} // namespace rackwright
