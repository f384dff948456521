#pragma once

#include "core/fabric/hierarchy.h"

namespace rackwright {

/// How much of the cluster a source accounts for.
struct Coverage {
    QString text; // such as "4 of 72 nodes have no domain"; empty for a source that lists no nodes
    NodeList lacking;
};

/// Of what the source gives, tells what most nodes lack: a domain, a switch, a rack, or any mention.
[[nodiscard]] Coverage coverageOf(const Topology& topology, const Hierarchy& hierarchy, SourceId source);

} // namespace rackwright
