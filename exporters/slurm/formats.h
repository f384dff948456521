#pragma once

#include "exporters/writing/exporter.h"

namespace rackwright {

extern const Exporter slurmTreeExporter;
extern const Exporter slurmBlockExporter;
extern const Exporter slurmYamlExporter;

/// Those that the sources state, kept; else blocks and tree, as far as they are known.
[[nodiscard]] std::vector<TopologyChoice> usualTopologies(const Cluster& cluster);

} // namespace rackwright
