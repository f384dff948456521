#pragma once

#include "importers/kubernetes/inventory.h"
#include "importers/reading/importer.h"

namespace rackwright::kube {

/// Reads what kubectl saved.
[[nodiscard]] Result<InventorySource> readSaved(QByteArrayView text, const ImportContext& context);

/// A fragment for each source. They are made together, since pods, claims and nodes may lie in different files.
[[nodiscard]] std::vector<Result<Fragment>> fragmentsOf(const std::vector<InventorySource>& sources,
                                                        const LabelKeys& keys);

} // namespace rackwright::kube
