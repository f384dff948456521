#pragma once

#include "core/base/finding.h"

#include <cstdio>

namespace rackwright::cli {

enum class ExitStatus : std::uint8_t { Done = 0, Faulty = 1, Unusable = 2 };

/// "file:line: severity: message" on a line each, as compilers write them, so that editors can jump there.
[[nodiscard]] QString formatFindings(const Findings& findings);

/// On one line. Names from files must not reach a terminal as control codes.
[[nodiscard]] QString printable(const QString& text);
/// In a terminal's columns, of which a Chinese or Japanese character takes two.
[[nodiscard]] int widthOf(const QString& text);
/// With blanks up to this column, and at least one.
[[nodiscard]] QString padded(const QString& text, int width);
/// A line of a readable result.
[[nodiscard]] QString labelled(const QString& label, const QString& value);

void show(const QString& text, std::FILE* stream);
/// A question of yes or no. Without a terminal, the answer is no.
[[nodiscard]] bool ask(const QString& question);
/// A line of standard input, which a terminal does not show.
[[nodiscard]] QString readSecret(const QString& prompt);
[[nodiscard]] bool isTerminal(std::FILE* stream);

/// To standard error.
void report(const Findings& findings);
ExitStatus reportUsage(const QString& message);

/// To standard output, or atomically to the file if one is named. Returns `status` unless that fails.
/// A terminal gets no control codes.
[[nodiscard]] ExitStatus deliver(QByteArrayView bytes, const QString& file = {}, ExitStatus status = ExitStatus::Done);

} // namespace rackwright::cli
