#pragma once

#include <QStringList>

namespace rackwright {

/// Whether a node with these entries of Gres=, such as "nvme:fast:2", has what one entry of --gres asks for, beside the
/// entries that its jobs hold.
[[nodiscard]] bool hasGres(const QStringList& stated, const QString& asked, const QStringList& held = {});
/// Whether that leaves less of it to other jobs on the node.
[[nodiscard]] bool consumesGres(const QStringList& stated, const QString& asked);

} // namespace rackwright
