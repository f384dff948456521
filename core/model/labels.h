#pragma once

#include <QStringView>

/// The keys under which Topograph gives a node's NVLink domain: as labels, and as a model's annotations.
namespace rackwright::labels {

inline constexpr QStringView domain = u"accelerator.topograph.run/domain";
inline constexpr QStringView subDomain = u"accelerator.topograph.run/sub-domain";
inline constexpr QStringView modelDomain = u"accelerator.topology.test/domain";
inline constexpr QStringView modelSubDomain = u"accelerator.topology.test/sub-domain";

} // namespace rackwright::labels
