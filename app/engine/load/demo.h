#pragma once

#include "app/engine/project.h"
#include "core/model/fragment.h"

namespace rackwright {

/// The cluster in resources/demo.json. Its jobs are placed by the real policy, and those that have finished leave gaps.
[[nodiscard]] Fragment makeDemo();
/// That cluster with two faults in its cabling and two weeks of history, as the window shows it.
[[nodiscard]] Project makeDemoProject();

} // namespace rackwright
