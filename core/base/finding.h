#pragma once

#include "core/base/message.h"

#include <QString>
#include <QStringList>

#include <cstdint>
#include <optional>
#include <tuple>
#include <vector>

namespace rackwright {

enum class Severity : std::uint8_t { Note, Warning, Error };

/// Where a cable plugs in, by name.
struct Socket {
    QString device; // empty if unknown, like the port
    QString port;
    bool isHost = false;

    /// Such as "leaf-1 port 7" or "gpu01 mlx5_0".
    [[nodiscard]] QString toString() const;
    bool operator==(const Socket&) const = default;
    bool operator<(const Socket& other) const { return std::tie(device, port) < std::tie(other.device, other.port); }
};

/// What a technician should do to one cable.
struct Repair {
    enum class Action : std::uint8_t { Move, Connect, Remove, Reseat };

    Action action = Action::Move;
    Socket fixed; // the end that stays
    Socket wrong; // where the other is, and should not be
    Socket right; // where that belongs

    /// "move", "connect", "remove" or "reseat".
    [[nodiscard]] QString actionKey() const;

    [[nodiscard]] QString toString() const;
};

/// Something that the user should know, with its cause and, where there is one, its remedy.
struct Finding {
    Severity severity = Severity::Error;
    QString code; // stable, for scripts
    Message message;
    QStringList subjects; // host and switch names
    QString file;
    int line = 0; // 1-based; 0 when no line is to blame
    std::vector<Repair> repairs;

    /// The same for the same fault in a later reading, and in any language.
    [[nodiscard]] QString key() const;
    [[nodiscard]] std::vector<Socket> sockets() const;

    /// The message, in the language of the moment.
    [[nodiscard]] QString text() const { return message.toString(); }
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
