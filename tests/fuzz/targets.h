#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <optional>
#include <vector>

namespace rackwright::fuzz {

/// What a parser made of some bytes, in words that a test can check. Empty if they are not of its format.
using Outcome = std::optional<QString>;

/// One parser. It throws std::logic_error if what it read does not survive being written and read again.
struct Target {
    QString name;
    std::function<Outcome(const QByteArray&)> run;
};

/// They run no program and open no socket. XDG_CONFIG_HOME must be a scratch folder.
[[nodiscard]] std::vector<Target> targets();

} // namespace rackwright::fuzz
