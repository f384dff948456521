#pragma once

#include "core/model/origin.h"

namespace rackwright {

inline constexpr SourceKind slurmLiveKind{u"slurm-live", "Slurm",
                                          traitsOf(Trait::Slurm, Trait::Service, Trait::Live, Trait::Configuration)};

inline constexpr SourceKind slurmStateKind{u"slurm-state", QT_TRANSLATE_NOOP("Tr", "saved Slurm state"),
                                           traitsOf(Trait::Slurm, Trait::UseOnly)};

inline constexpr SourceKind slurmTopologyKind{u"slurm-topology", QT_TRANSLATE_NOOP("Tr", "Slurm topology"),
                                              traitsOf(Trait::Slurm, Trait::Places, Trait::TopologyFile)};

} // namespace rackwright
