#pragma once

#include "core/base/finding.h"

#include <stop_token>

namespace rackwright {

/// This machine, or one that the user's own ssh reaches.
struct ShellHost {
    QString destination; // [user@]host; empty for this machine
    int port = 0;        // 0 for ssh's default

    /// Reads "", "host" or "user@host:2222". Nothing in it can be taken for an option of ssh.
    [[nodiscard]] static Parsed<ShellHost> parse(const QString& text);
};

/// Runs a POSIX shell script there and returns what it prints. Blocks; a stop request ends it.
/// ssh never prompts, so it needs a key or an agent.
[[nodiscard]] Parsed<QByteArray> runScript(const ShellHost& host, const QByteArray& script,
                                           const std::stop_token& stop);

} // namespace rackwright
