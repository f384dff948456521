#pragma once

#include "core/base/finding.h"

namespace rackwright {

struct DecodedText {
    QByteArray bytes;         // UTF-8, with \n at the end of each line
    bool hadMark = false;     // of its byte order
    bool hasBadBytes = false; // each is now U+FFFD
    bool isPlainAscii = false;
};

/// Reads bytes as UTF-8, or as their byte-order mark says. Line numbers stay as they were. Empty and binary input is
/// an error.
[[nodiscard]] Result<DecodedText> decodeText(QByteArray bytes, const QString& file);

/// Undoes what terminals and chat tools do to a program's output: colour codes, odd blanks, code fences and prompts.
[[nodiscard]] QByteArray repairPaste(const DecodedText& text);

[[nodiscard]] inline bool hasBadByte(QStringView value)
{
    return value.contains(QChar::ReplacementCharacter);
}

/// For a value with a bad byte that would be used.
[[nodiscard]] Finding notUtf8(const QString& value, const QString& file, int line);
/// The same, at the line of `text` that has the value.
[[nodiscard]] Finding notUtf8(const QString& value, const QString& file, QByteArrayView text);

/// The line, from 1, that holds this byte.
[[nodiscard]] int lineAt(QByteArrayView text, qsizetype offset);

} // namespace rackwright
