#pragma once

#include "core/slurm/difference.h"
#include "exporters/exporter.h"

namespace rackwright {

/// What saving an artifact would do to the file that is there.
struct Replacement {
    enum class Kind : std::uint8_t { NewFile, Identical, Comparable, Foreign };

    Kind kind = Kind::NewFile;
    std::vector<Change> changes; // of a comparable file

    [[nodiscard]] QString summary() const;
};

[[nodiscard]] Replacement compareWithFile(const Artifact& artifact, const QString& path);

} // namespace rackwright
