#pragma once

#include "core/fabric/hierarchy.h"
#include "core/sizing/generator.h"

namespace rackwright {

[[nodiscard]] inline int divideUp(int total, int part)
{
    return (total + part - 1) / part;
}

/// A serial number from 1, padded so that all `count` of them have one width.
[[nodiscard]] QString serial(int index, int count);

/// Cables the nodes of a topology without switches into a rail-optimised fat tree.
[[nodiscard]] Findings buildFatTree(Topology& topology, const SystemDesign& system, const DesignChoice& choice,
                                    const NodeList& nodes);

/// Joins new nodes to the fabric that `hierarchy` describes, with as many tiers above them as the others have.
[[nodiscard]] Findings extendFatTree(Topology& topology, const Hierarchy& hierarchy, const SystemDesign& system,
                                     const DesignChoice& choice, const NodeList& nodes);

} // namespace rackwright
