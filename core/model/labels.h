#pragma once

#include <QStringView>

namespace rackwright::labels {

/// The keys under which Topograph gives a node's place: as labels, and as a model's annotations.
inline constexpr QStringView tierPrefix = u"fabric.topograph.run/tier-";
inline constexpr QStringView domain = u"accelerator.topograph.run/domain";
inline constexpr QStringView subDomain = u"accelerator.topograph.run/sub-domain";
inline constexpr QStringView modelDomain = u"accelerator.topology.test/domain";
inline constexpr QStringView modelSubDomain = u"accelerator.topology.test/sub-domain";

inline constexpr QStringView hostname = u"kubernetes.io/hostname";
inline constexpr QStringView clique = u"nvidia.com/gpu.clique";
inline constexpr QStringView product = u"nvidia.com/gpu.product";
inline constexpr QStringView managedBy = u"app.kubernetes.io/managed-by";
/// The resource, and the taint that usually guards it.
inline constexpr QStringView gpu = u"nvidia.com/gpu";

} // namespace rackwright::labels
