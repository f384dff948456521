#pragma once

#include "core/base/finding.h"

#include <QByteArray>

namespace rackwright {

/// Who may read a new file. One that is replaced keeps its owner, group and permissions.
enum class Readers : std::uint8_t { Usual, OwnerOnly };

/// Replaces the file in one step, or leaves it as it was and says why. Only for files that hold nothing of the user's.
[[nodiscard]] std::optional<Finding> writeAtomically(const QString& path, QByteArrayView bytes,
                                                     Readers readers = Readers::Usual);

enum class Backup : std::uint8_t { Keep, Skip };

/// The same, but a file with other contents is first copied to "NAME.1.bak", or the next free number. The value is
/// that copy's path, or empty; there is none if nothing was written.
[[nodiscard]] Result<QString> replaceFile(const QString& path, QByteArrayView bytes, Backup backup = Backup::Keep,
                                          Readers readers = Readers::Usual);

} // namespace rackwright
