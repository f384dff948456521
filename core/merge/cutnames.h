#pragma once

#include "core/model/fragment.h"

namespace rackwright {

/// Completes the names of partitions that a listing's column cut short, where another source leaves no doubt.
void completeCutNames(Fragment& fragment);

} // namespace rackwright
