#pragma once

#include "core/transport/files.h"

#include <stop_token>

namespace rackwright {

[[nodiscard]] bool isWebAddress(QStringView text);

/// The address without password and query, either of which may be a secret.
[[nodiscard]] QString publicAddress(const QString& address);

/// Fetches an http or https address, trying again after a passing fault. Blocks; a stop request ends it.
[[nodiscard]] Parsed<FileContents> fetchFile(const QString& address, const std::stop_token& stop);

} // namespace rackwright
