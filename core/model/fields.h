#pragma once

#include "core/base/json.h"
#include "core/model/topology.h"

namespace rackwright::json {

/// The catalogue and project files describe a kind of node alike.
inline Hardware hardware(const Value& object)
{
    constexpr int mostParts = 64;
    constexpr int largestFigure = 1'000'000;
    return {.name = text(object, "name"),
            .gpus = number(object, "gpus", mostParts),
            .gpuMemoryGb = number(object, "gpu_memory_gb", largestFigure),
            .cpus = number(object, "cpus", mostParts),
            .cores = number(object, "cores", largestFigure),
            .memoryGb = number(object, "memory_gb", largestFigure),
            .nics = number(object, "nics", mostParts),
            .nicGigabits = number(object, "nic_gigabits", largestFigure),
            .nvlinkGigabytes = number(object, "nvlink_gigabytes", largestFigure),
            .nodesPerDomain = std::max(1, number(object, "nodes_per_domain", largestFigure)),
            .nvSwitchesPerDomain = number(object, "nvswitches_per_domain", largestFigure),
            .heightUnits = std::max(1, number(object, "height_units", mostParts)),
            .doubts = text(object, "doubts")};
}

constexpr std::array<std::string_view, 5> fittingKinds{"nvlink-switch", "power-shelf", "management", "network-switch",
                                                       "other"};

} // namespace rackwright::json
