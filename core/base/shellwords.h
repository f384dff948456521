#pragma once

#include <QStringList>
#include <optional>

namespace rackwright {

/// Quoted so that a POSIX shell reads each as one word of plain text.
[[nodiscard]] QString joinShellWords(QStringList words);

enum class ShellDialect : std::uint8_t { Shell, Directive };

/// Splits at white space outside quotes, up to a comment. On an #SBATCH line, one may start within a word.
/// Empty if a quote stays open.
[[nodiscard]] std::optional<QStringList> splitShellWords(QString text, ShellDialect dialect = ShellDialect::Shell);

} // namespace rackwright
