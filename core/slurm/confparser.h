#pragma once

#include "core/slurm/slurmtopology.h"

#include <functional>

namespace rackwright {

struct IncludedFile {
    QString path;
    QByteArray bytes;
};

/// Fetches the file that an Include line in `from` names.
using IncludeReader = std::function<Parsed<IncludedFile>(const QString& from, const QString& name)>;

struct ConfOptions {
    std::optional<Plugin> plugin; // by default, told from the first key
    IncludeReader readInclude;
    bool skipShellText = false; // pass over a title or a prompt that was pasted with the file
};

/// Reads topology.conf's syntax exactly as slurmctld does. There is no value if slurmctld would stop while reading;
/// the findings hold each such fault, and the warnings that it would log.
/// `advice` receives what Slurm passes in silence but is probably a mistake.
[[nodiscard]] Result<SlurmTopology> parseTopologyConf(QByteArrayView bytes, const QString& file,
                                                      const ConfOptions& options, Findings& advice);

} // namespace rackwright
