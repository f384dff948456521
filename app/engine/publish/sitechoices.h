#pragma once

#include "exporters/writing/exporter.h"

namespace rackwright {

/// Fills in what the options leave open from the file that is to be replaced: its block sizes and, for a topology.yaml,
/// its topologies with their names and nodes. What the options or the sources state stands.
void keepSiteChoices(ExportOptions& options, const Exporter& exporter, const Cluster& cluster,
                     const std::vector<SlurmTopology>& deployed);

} // namespace rackwright
