#pragma once

#include "core/transport/kubeconfig.h"

#include <QDateTime>

#include <stop_token>

namespace rackwright {

struct KubeLogin {
    KubeCredential credential;
    QDateTime expiry; // when to ask again; invalid for never
};

/// Reads the context's token file, or runs its plug-in. Blocks; a stop request ends it.
[[nodiscard]] Parsed<KubeLogin> logIn(const KubeContext& context, const std::stop_token& stop);

} // namespace rackwright
