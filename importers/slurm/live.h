#pragma once

#include "core/transport/files.h"

#include <stop_token>

namespace rackwright {

/// "slurm://" is the Slurm of this machine, and "slurm://USER@HOST:PORT" one that ssh reaches.
inline constexpr QStringView slurmScheme = u"slurm://";

[[nodiscard]] inline bool isSlurmAddress(QStringView source)
{
    return source.startsWith(slurmScheme);
}

/// Runs scontrol there, only to read, and returns a snapshot that slurmSnapshotImporter reads. Blocks.
[[nodiscard]] Parsed<FileContents> fetchSlurmSnapshot(const QString& address, const std::stop_token& stop);

} // namespace rackwright
