#pragma once

#include "core/base/hostlist.h"
#include "core/model/slurmtopology.h"
#include "core/slurm/release.h"

namespace rackwright {

/// Reads topology.yaml as slurmctld of that release does, as far as it can be read: there is no value only if the YAML
/// itself is broken. An error finding means that slurmctld would stop. `advice` receives what it passes in silence.
[[nodiscard]] Result<std::vector<SlurmTopology>> parseTopologyYaml(QByteArrayView bytes, const QString& file,
                                                                   Release release, Findings& advice,
                                                                   HostListStyle style = HostListStyle::Typed);

/// The text of a topology.yaml, without comments.
[[nodiscard]] QByteArray writeTopologyYaml(const std::vector<SlurmTopology>& topologies);

} // namespace rackwright
