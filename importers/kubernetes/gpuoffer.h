#pragma once

#include "importers/kubernetes/field.h"
#include "importers/kubernetes/inventory.h"

namespace rackwright::kube {

/// The GPUs behind what a Node's device plug-ins advertise, which may be replicas or parts.
[[nodiscard]] GpuOffer gpuOfferOf(const Field& node, const Labels& labels);

} // namespace rackwright::kube
