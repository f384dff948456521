#pragma once

#include "core/base/finding.h"

#include <QProcessEnvironment>

#include <chrono>
#include <stop_token>

namespace rackwright {

struct ProgramCall {
    QString program;
    QStringList arguments;
    QByteArray input;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    std::chrono::seconds patience{300};
};

struct ProgramOutput {
    int status = 0; // -1 after a crash
    QByteArray output;
    QByteArray errors;

    /// The end of what it said on standard error, else its status.
    [[nodiscard]] QString complaint() const;
};

/// Runs it without a shell. There is no value if it cannot start, is stopped, takes too long or prints more than
/// 1 GiB; whatever it started is then ended too. Blocks.
[[nodiscard]] Parsed<ProgramOutput> runToEnd(const ProgramCall& call, const std::stop_token& stop);

/// One of our own programs, which stand beside the running one.
[[nodiscard]] QString helperPath(const QString& name);

} // namespace rackwright
