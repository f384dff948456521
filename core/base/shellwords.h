#pragma once

#include <QStringList>

namespace rackwright {

/// Quoted so that a POSIX shell reads each as one word of plain text.
[[nodiscard]] QString joinShellWords(QStringList words);

} // namespace rackwright
