#pragma once

#include "importers/slurm/kinds.h"
#include <QStringView>

namespace rackwright {

/// "slurm://" is the Slurm of this machine, and "slurm://USER@HOST:PORT" one that ssh reaches.
inline constexpr QStringView slurmScheme = u"slurm://";

[[nodiscard]] inline bool isSlurmAddress(QStringView source)
{
    return source.startsWith(slurmScheme);
}

} // namespace rackwright
