#pragma once

#include "core/slurm/difference.h"
#include "exporters/writing/exporter.h"

namespace rackwright {

/// What saving an artifact would do to the file that is there.
struct Replacement {
    enum class Kind : std::uint8_t { NewFile, Identical, Comparable, Foreign };

    Kind kind = Kind::NewFile;
    std::vector<Change> changes; // of a comparable file

    [[nodiscard]] bool meansTheSame() const
    {
        return kind == Kind::Identical || (kind == Kind::Comparable && changes.empty());
    }
    [[nodiscard]] QString summary() const;
};

/// Reads a format that is not Slurm's.
using TopologyReader = std::function<std::optional<Topology>(const QByteArray& text)>;

[[nodiscard]] Replacement compareWithFile(const Artifact& artifact, const Exporter& exporter, const QString& path,
                                          const TopologyReader& read = {});

enum class Backup : std::uint8_t { Keep, Skip };

/// Replaces the file in one step, unless the artifact is refused. A file with other contents is first copied to
/// "NAME.1.bak", or the next free number. The value is that copy's path, or empty; there is none if nothing was
/// written.
[[nodiscard]] Result<QString> saveArtifact(const Artifact& artifact, const QString& path, Backup backup = Backup::Keep);

} // namespace rackwright
