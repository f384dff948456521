#pragma once

#include "core/base/includedfile.h"

#include <QDateTime>

namespace rackwright {

struct FileContents {
    QByteArray bytes;
    QDateTime modified; // invalid for a pipe
};

/// Reads a whole file, or standard input for "-". The error gives cause and remedy, without the path.
[[nodiscard]] Parsed<FileContents> readWholeFile(const QString& path);

/// Reads and cleans a file that is not a source, such as a script.
[[nodiscard]] Result<QByteArray> readTextFile(const QString& path);

/// Hands a file's text, its path and `more` to a reader, unless the file cannot be read.
template <typename Read, typename... More>
[[nodiscard]] auto readFileWith(Read read, const QString& path, const More&... more)
    -> decltype(read(QByteArray(), path, more...))
{
    const Result<QByteArray> text = readTextFile(path);
    if (!text.value) {
        return {std::nullopt, text.findings};
    }
    return read(*text.value, path, more...);
}

/// Empty unless there is a regular file that can be read.
[[nodiscard]] QByteArray contentsIfAny(const QString& path);

/// Reads a file that another names; a relative name is looked for beside it. A pipe or a device is refused.
[[nodiscard]] Parsed<IncludedFile> readFileBeside(const QString& from, const QString& name);

/// Replaces the file in one step, or leaves it as it was and says why.
[[nodiscard]] std::optional<Finding> writeAtomically(const QString& path, QByteArrayView bytes);

/// Copies a file, with its permissions, whole or not at all. Returns why not, or nothing.
[[nodiscard]] QString copyWholeFile(const QString& from, const QString& to);

} // namespace rackwright
