#pragma once

#include "core/base/includedfile.h"

#include <functional>

/// The syntax that all of Slurm's .conf files share.
namespace rackwright {

struct ConfPair {
    QString key;
    QString value;

    [[nodiscard]] bool is(QStringView name) const { return key.compare(name, Qt::CaseInsensitive) == 0; }
};

/// A line without its comment, with its continuations joined.
struct ConfLine {
    std::vector<ConfPair> pairs;
    QString rest; // what follows the pairs and is not one
    QString file;
    int number = 0;
};

/// Hands each line that is not blank to `take`, following Include lines, until that returns false.
/// Returns the faults of the includes, and of byte-order marks.
[[nodiscard]] Findings readConfLines(QByteArrayView bytes, const QString& file, const IncludeReader& readInclude,
                                     const std::function<bool(const ConfLine&)>& take);

} // namespace rackwright
