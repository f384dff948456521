#pragma once

#include "core/model/origin.h"

namespace rackwright::live {

/// With "~/" standing for the home folder.
[[nodiscard]] QString expandHome(const QString& path);

/// The path that a variable of the environment gives, else `usual`.
[[nodiscard]] QString pathFrom(const char* variable, const QString& usual);

/// One section of an INI file, or of a TOML file of plain strings; the one before any heading has no name.
/// A file that is not there has none.
[[nodiscard]] std::optional<Settings> readProfile(const QString& path, const QString& section);

/// A key or a token. Throws Failure if it cannot be read.
[[nodiscard]] QByteArray readCredentialFile(const QString& path);

} // namespace rackwright::live
