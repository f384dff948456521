#pragma once

#include "core/transport/kubeclient.h"

class QWidget;

namespace rackwright {

/// Runs only the exec plug-ins that the user has allowed. Any thread may use it.
[[nodiscard]] KubeAccess allowedKubeAccess();

/// If the context logs in with a plug-in that is not allowed yet, shows its command and asks. The answer is kept.
[[nodiscard]] bool confirmKubeLogin(QWidget* parent, const KubeAddress& address);

} // namespace rackwright
