#pragma once

#include "app/engine/publish/applyplan.h"

// Whose fields a plan would take.

namespace rackwright::kube {

/// Fills in the step's owners, and has its undo hand their fields back.
void findOwners(ApplyStep& step, const Publication& publication);

/// A warning for each owner, with its objects.
[[nodiscard]] Findings describeOwners(const std::vector<ApplyStep>& steps);

} // namespace rackwright::kube
