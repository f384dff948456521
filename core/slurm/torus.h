#pragma once

#include "core/model/slurmtopology.h"
#include "core/slurm/yamlfields.h"

namespace rackwright {

/// Reads one torus of topology/torus3d as an entry with its nodes, and reports what is wrong with its geometry.
[[nodiscard]] SlurmEntry readTorus(const yaml::Value& record, YamlFields& fields);

} // namespace rackwright
