#pragma once

#include "importers/importer.h"

namespace rackwright {

struct LoadRequest {
    QStringList sources; // paths, web addresses, or "-"; name maps among them are applied to the rest
    QString nameMap;
    std::optional<QStringList> nodes; // the cluster's node list
};

/// Recognises and reads one source's raw bytes.
[[nodiscard]] Result<Fragment> importBytes(QByteArray bytes, const ImportContext& context);

/// Fetches, reads and merges sources on top of `base`. There is no value if any of them is unreadable, or after a stop.
[[nodiscard]] Result<Fragment> loadSources(const LoadRequest& request, Fragment base = {},
                                           const std::stop_token& stop = {},
                                           const std::function<void(double)>& reportProgress = {});

} // namespace rackwright
