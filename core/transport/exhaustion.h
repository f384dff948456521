#pragma once

#include "core/base/finding.h"

namespace rackwright {

[[nodiscard]] Finding outOfMemory(const QString& file);

/// For main(). A write past the file size limit then fails as on a full disk, and a want of memory that nothing
/// catches ends the program with a message and status 2, where both would otherwise kill it.
void reportExhaustion();

} // namespace rackwright
