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

/// The topologies in a file of that format; empty if it is of another, or faulty. A format that is not Slurm's means
/// its tree and its domains, and a ConfigMap the file that it holds.
[[nodiscard]] std::vector<SlurmTopology> meaningOf(const QByteArray& text, const Exporter& exporter,
                                                   const QString& path);

[[nodiscard]] Replacement compareWithFile(const Artifact& artifact, const Exporter& exporter, const QString& path);

} // namespace rackwright
