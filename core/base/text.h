#pragma once

#include "core/base/finding.h"

namespace rackwright {

struct CleanText {
    QByteArray bytes;
    bool wasReencoded = false; // it had a byte-order mark, or was UTF-16
};

/// Undoes what editors, terminals and chat tools do to text: byte-order marks, UTF-16, carriage returns, colour codes,
/// odd blanks and code fences. Line numbers stay as they were. Empty and binary input is an error.
[[nodiscard]] Result<CleanText> cleanText(QByteArray bytes, const QString& file);

/// The line, from 1, that holds this byte.
[[nodiscard]] int lineAt(QByteArrayView text, qsizetype offset);

} // namespace rackwright
