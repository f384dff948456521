#include "core/placement/policies.h"

#include "core/base/registry.h"
#include "core/base/tr.h"

#include <array>

namespace rackwright {

const PlacementPolicy slurmPlacement{u"slurm", [] { return Tr::tr("Slurm"); },
                                     [](const Scheduler& slurm, const JobRequest& request, const Occupancy& occupancy) {
                                         return slurm.choose(request, occupancy);
                                     }};

std::span<const PlacementPolicy* const> placementPolicies()
{
    static const std::array all{
        &slurmPlacement,
        RACKWRIGHT_ENTRY(PlacementPolicy, packPlacement),
    };
    return all;
}

const PlacementPolicy* findPlacementPolicy(QStringView id)
{
    const auto found = std::ranges::find(placementPolicies(), id, &PlacementPolicy::id);
    return found == placementPolicies().end() ? nullptr : *found;
}

} // namespace rackwright
