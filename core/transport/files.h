#pragma once

#include "core/slurm/conflines.h"

#include <QDateTime>

namespace rackwright {

constexpr qint64 largestFile = qint64{1} << 30;

struct FileContents {
    QByteArray bytes;
    QDateTime modified; // invalid for a pipe
};

/// Reads a whole file, or standard input for "-". The error gives cause and remedy, without the path.
[[nodiscard]] Parsed<FileContents> readWholeFile(const QString& path);

/// Reads a file that another names; a relative name is looked for beside it.
[[nodiscard]] Parsed<IncludedFile> readFileBeside(const QString& from, const QString& name);

/// Replaces the file in one step, or leaves it as it was and says why.
[[nodiscard]] std::optional<Finding> writeAtomically(const QString& path, QByteArrayView bytes);

} // namespace rackwright
