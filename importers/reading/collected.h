#pragma once

#include "core/base/names.h"
#include "importers/reading/fragmentbuilder.h"

#include <map>

namespace rackwright {

using LinesByHost = std::map<QString, QStringList, NameOrder>;

/// What each host printed, from the output of pdsh or clush: lines of "host: text", or blocks under a host list
/// between dashes. The tool's own complaints are reported.
[[nodiscard]] LinesByHost splitByHost(QByteArrayView text, FragmentBuilder& builder);

} // namespace rackwright
