#pragma once

#include "app/engine/publish/footprint.h"

namespace rackwright {

/// What was last published to one place, as the state file remembers it between programs.
struct PublishRecord {
    QString digest; // of the file that we wrote
    int peak = 0;   // the most nodes that were placed since a drop was last accepted
    std::optional<Footprint> footprint;
    bool owesCommand = false;
    bool hadWholeLines = false; // each source file ended with a line break

    /// A missing file reads as an empty record.
    [[nodiscard]] static PublishRecord read(const QString& path);
    [[nodiscard]] std::optional<Finding> write(const QString& path) const;
    [[nodiscard]] static QString digestOf(const QByteArray& text);
};

/// A hidden file beside the output; empty without one.
[[nodiscard]] QString usualStatePath(const QString& output);

/// Whether writing a record there would destroy something else.
[[nodiscard]] bool isForeignToRecords(const QString& path);

} // namespace rackwright
