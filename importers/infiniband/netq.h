#pragma once

#include "importers/reading/importer.h"

#include <QByteArrayList>

namespace rackwright {

/// Reads NetQ's topology graphs, one for each premises.
[[nodiscard]] Result<Fragment> readNetQGraphs(const QByteArrayList& replies, const ImportContext& context);

} // namespace rackwright
