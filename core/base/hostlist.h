#pragma once

#include "core/base/finding.h"

#include <QStringList>

namespace rackwright {

/// The most names that one host list, or one file of them, may expand to.
constexpr int maxHostNames = 1'000'000;

struct HostListExpansion {
    std::optional<QStringList> names; // in written order, with duplicates
    QString error;
    QString warning;         // Slurm accepts the list, but probably not as it was meant
    bool isTooLarge = false; // the error is only its size
};

enum class HostListStyle : std::uint8_t {
    Typed,    // any kind of blank separates names, and a bound is a plain number
    Slurmctld // for a verdict: what the controller makes of it, however unlikely to be meant
};

/// Expands a host list as Slurm does, oddities included. The size is checked before any name is made.
[[nodiscard]] HostListExpansion expandHostList(QStringView text, int limit = maxHostNames,
                                               HostListStyle style = HostListStyle::Typed);

/// One sorted host list that expands to exactly these names.
[[nodiscard]] QString foldHostList(const QStringList& names);

/// A host list cut to a length that suits a message.
[[nodiscard]] QString briefHostList(const QStringList& names);

} // namespace rackwright
