#pragma once

#include "core/base/hostlist.h"
#include "core/model/slurmtopology.h"
#include "core/slurm/conflines.h"
#include "core/slurm/release.h"

namespace rackwright {

struct ConfOptions {
    std::optional<Plugin> plugin; // by default, told from the first key
    IncludeReader readInclude;
    bool isLenient = false; // pass over a pasted title or prompt, and take the keys of any release

    Release release = latestRelease;

    [[nodiscard]] HostListStyle hostListStyle() const
    {
        return isLenient ? HostListStyle::Typed : HostListStyle::Slurmctld;
    }
};

/// Reads topology.conf's syntax exactly as slurmctld does. The value holds all that could be read. An error finding
/// means that slurmctld would stop there, and a warning that it would log one.
/// `advice` receives what Slurm passes in silence but is probably a mistake.
[[nodiscard]] Result<SlurmTopology> parseTopologyConf(QByteArrayView bytes, const QString& file,
                                                      const ConfOptions& options, Findings& advice);

} // namespace rackwright
