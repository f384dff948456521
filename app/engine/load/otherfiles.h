#pragma once

#include "core/base/finding.h"

namespace rackwright {

/// A file that is no source, but that we know: it belongs to another command, or is easily saved by mistake.
struct OtherFile {
    QStringView option; // that takes it; empty if none does
    const char* advice; // in English, marked for translation
    bool (*matches)(const QString& head);
    bool resemblesASource = false; // so that a reader would take it
};

enum class Likeness : std::uint8_t { Any, ToASource };

/// Null if it is none of them.
[[nodiscard]] const OtherFile* otherFileLike(QByteArrayView text, Likeness likeness = Likeness::Any);

/// Says what the file is and where it belongs, if that is known and is not `option`.
[[nodiscard]] std::optional<Finding> explainMisplacedFile(const QString& path, QStringView option);

[[nodiscard]] Finding misplacedFile(const OtherFile& kind, const QString& name);

} // namespace rackwright
