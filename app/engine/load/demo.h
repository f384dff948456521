#pragma once

#include "core/model/fragment.h"

namespace rackwright {

/// The cluster in resources/demo.json. Its jobs are placed by the real policy, and those that have finished leave gaps.
[[nodiscard]] Fragment makeDemo();

} // namespace rackwright
