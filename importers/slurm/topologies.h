#pragma once

#include "core/model/slurmtopology.h"
#include "importers/reading/fragmentbuilder.h"
#include "importers/slurm/kinds.h"

namespace rackwright {

/// Takes blocks as NVLink domains and trees as stated switches. Where topologies share nodes, the default one stands.
void addTopologies(FragmentBuilder& builder, std::vector<SlurmTopology> topologies);

/// The same, and records them as the topologies that Slurm runs with.
void addRunningTopologies(FragmentBuilder& builder, const std::vector<SlurmTopology>& topologies);

/// Reads `scontrol show topology`.
[[nodiscard]] std::vector<SlurmTopology> readShownTopology(const QString& text, FragmentBuilder& builder);

/// Reads `scontrol show topoconf`, which unlike topology.yaml lists every key, used or not.
[[nodiscard]] std::vector<SlurmTopology> readShownTopoconf(QByteArrayView text);

} // namespace rackwright
