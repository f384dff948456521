#pragma once

#include "core/model/fragment.h"

#include <functional>

namespace rackwright {

/// Makes a change in every scenario of a project, each over its own topology. Those that shared one go on sharing it,
/// as long as they keep the same nodes. Returns the findings of the scenario in front.
Findings changeEveryScenario(Fragment& fragment, const std::function<Findings(Fragment&)>& change);

/// Puts the scenario of that name in front. False if there is none.
[[nodiscard]] bool bringForward(Fragment& fragment, const QString& name);

} // namespace rackwright
