#pragma once

#include "core/model/origin.h"

namespace rackwright::live {

/// With "~/" standing for the home folder.
[[nodiscard]] QString expandHome(const QString& path);

/// The path that a variable of the environment gives, else `usual`.
[[nodiscard]] QString pathFrom(const char* variable, const QString& usual);

struct ProfileSection {
    QString heading; // empty for the one before any heading
    Settings values; // those that are indented below a key without a value are called "key.name"
};

/// Of an INI file, or of a TOML file of plain strings. A file that is not there has none.
[[nodiscard]] std::vector<ProfileSection> readSections(const QString& path);

/// What the sections with this heading say.
[[nodiscard]] std::optional<Settings> readProfile(const QString& path, const QString& section);

/// A key or a token. Throws Failure if it cannot be read.
[[nodiscard]] QByteArray readCredentialFile(const QString& path);

} // namespace rackwright::live
