#pragma once

#include <QString>
#include <QStringList>

#include <cstdint>
#include <optional>
#include <vector>

namespace rackwright {

enum class Severity : std::uint8_t { Note, Warning, Error };

/// Something that the user should know, with its cause and, where there is one, its remedy.
struct Finding {
    Severity severity = Severity::Error;
    QString code; // stable, for scripts
    QString message;
    QStringList subjects; // host and switch names
    QString file;
    int line = 0; // 1-based; 0 when no line is to blame

    /// "file:line: message", without the parts that are unknown.
    [[nodiscard]] QString toString() const;
};

using Findings = std::vector<Finding>;

[[nodiscard]] bool hasError(const Findings& findings);
void append(Findings& findings, const Findings& more);
void sortBySeverity(Findings& findings);
/// The untranslated word that JSON uses.
[[nodiscard]] QString severityKey(Severity severity);
[[nodiscard]] QString severityLabel(Severity severity);
/// Text from a file, made short and printable enough to quote in a message.
[[nodiscard]] QString excerpt(QStringView text, int limit = 60);

/// A value with what was noticed on the way. It is empty after a fatal error or a cancel.
template <typename Value>
struct Result {
    std::optional<Value> value;
    Findings findings;
};

/// A value, or the one reason why there is none.
template <typename Value>
struct Parsed {
    std::optional<Value> value;
    QString error;
};

} // namespace rackwright
