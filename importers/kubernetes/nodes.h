#pragma once

#include "importers/kubernetes/gpubook.h"
#include "importers/reading/fragmentbuilder.h"

namespace rackwright::kube {

/// Adds the inventory's nodes with their hardware and states, and says what is amiss with their GPUs.
void addNodes(FragmentBuilder& builder, const Inventory& inventory, const GpuBook& gpus);

} // namespace rackwright::kube
