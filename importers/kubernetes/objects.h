#pragma once

#include "importers/kubernetes/inventory.h"
#include "importers/reading/importer.h"

namespace rackwright::kube {

/// Of a list, as the API gives it.
struct PageInfo {
    QString continuation;
    QString version;
};

/// Adds the objects in JSON or YAML: lists, single objects, or several of either in a row.
[[nodiscard]] Result<PageInfo> readObjects(QByteArrayView text, const ImportContext& context, Inventory& inventory);

struct WatchEvent {
    QString version;
    int errorCode = 0;
    bool changedAnything = false; // most events, such as heartbeats, do not
};

/// Applies one line of a watch. One that cannot be read counts as an expiry.
[[nodiscard]] WatchEvent readWatchEvent(const QByteArray& line, Inventory& inventory);

} // namespace rackwright::kube
