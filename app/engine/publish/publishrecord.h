#pragma once

#include "app/engine/publish/footprint.h"
#include <QUrl>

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

/// How many objects the applies of one field manager have taken from a cluster since a loss was last accepted. An
/// apply has no output to keep that beside, so it is in the user's data folder.
[[nodiscard]] int readLosses(const QUrl& server, const QString& manager);
[[nodiscard]] std::optional<Finding> writeLosses(const QUrl& server, const QString& manager, int losses);

/// A hidden file beside the output; empty without one.
[[nodiscard]] QString usualStatePath(const QString& output);

/// Whether writing a record there would destroy something else.
[[nodiscard]] bool isForeignToRecords(const QString& path);

} // namespace rackwright
