#pragma once

#include "core/base/finding.h"
#include "core/transport/writing.h"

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

struct Destination {
    QString file; // empty or "-" for standard output
    Backup backup = Backup::Keep;
    Readers readers = Readers::Usual;
};

/// Reports where a backup was kept, or why nothing was written. False in that case.
bool reportWriting(const Result<QString>& backup, const QString& file);

/// Writes a command's result, and returns `status` unless that fails.
[[nodiscard]] ExitStatus deliver(QByteArrayView bytes, const Destination& to = {},
                                 ExitStatus status = ExitStatus::Done);

} // namespace rackwright::cli
