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

enum class TextUse : std::uint8_t {
    Options,        // all of it is used but its comments, so a bad byte is an error
    Data,           // its reader judges the values that it uses
    TerminalOutput, // the same, and it may have been pasted
};

/// Reads and decodes a file that is not a source, such as a script.
[[nodiscard]] Result<QByteArray> readTextFile(const QString& path, TextUse use = TextUse::Options);

/// Hands a file's text, its path and `more` to a reader, unless the file cannot be read.
template <typename Read, typename... More>
[[nodiscard]] auto readFileWith(Read read, const QString& path, const More&... more)
    -> decltype(read(QByteArray(), path, more...))
{
    const Result<QByteArray> text = readTextFile(path, TextUse::Data);
    if (!text.value) {
        return {std::nullopt, text.findings};
    }
    return read(*text.value, path, more...);
}

/// Empty unless there is a regular file that can be read.
[[nodiscard]] QByteArray contentsIfAny(const QString& path);

/// Reads a file that another names; a relative name is looked for beside it. A pipe or a device is refused.
[[nodiscard]] Parsed<IncludedFile> readFileBeside(const QString& from, const QString& name);

/// Tells whether a file is still the one that was seen.
struct FileStamp {
    quint64 inode = 0; // 0 if there is no file
    qint64 size = 0;
    qint64 nanoseconds = 0; // of its last change

    bool operator==(const FileStamp&) const = default;
};

[[nodiscard]] FileStamp stampOf(const QString& path);

/// Whether a program has it open for writing, as far as this user may see. A program that started us, and holds a
/// file that it has finished, does not count.
[[nodiscard]] bool isBeingWritten(const QString& path);

/// Whether the file exists or not.
[[nodiscard]] bool isSameFile(const QString& left, const QString& right);

/// For a buffer that a large file is about to fill, as its page faults would cost more than the filling.
void preferHugePages(void* start, std::size_t length);

} // namespace rackwright
