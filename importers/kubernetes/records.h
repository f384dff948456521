#pragma once

#include "importers/kubernetes/field.h"
#include "importers/kubernetes/inventory.h"

/// Each kind of object as a record. A quantity that cannot be read is thrown as std::runtime_error.
namespace rackwright::kube {

[[nodiscard]] NodeRecord nodeRecordOf(const Field& object);
/// None for one that has finished.
[[nodiscard]] std::optional<PodRecord> podRecordOf(const Field& object);
/// None for one that has nothing to do with GPUs.
[[nodiscard]] std::optional<SliceRecord> sliceRecordOf(const Field& object);
[[nodiscard]] ClaimRecord claimRecordOf(const Field& object);
/// None unless it is a sound Topology of Kueue or KAI.
[[nodiscard]] std::optional<LevelList> levelListOf(const Field& object, std::string_view apiVersion);

} // namespace rackwright::kube
