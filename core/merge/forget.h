#pragma once

#include "core/model/fragment.h"

namespace rackwright {

/// Takes out the racks, domains and stated switches that a source gave.
void forgetPlaces(Topology& topology, SourceId source);

/// Takes out a source's cables, and those of its switches and adapters that no other cable reaches.
void forgetFabric(Topology& topology, SourceId source);

/// Takes out all of that, and the state, setup and hardware that a source gave, before it is read again.
/// Its nodes and its place among the sources stay, and so does what the user planned.
void forgetSource(Fragment& fragment, SourceId source);

/// After a source was read again: drops the nodes that it brought or `formerly` listed, unless a source lists them
/// now or anything else is known of them.
Findings dropNodesGoneFrom(Fragment& fragment, SourceId source, const NodeList& formerly);

void dropEmptyRacks(Topology& topology);
void dropEmptyDomains(Topology& topology);

} // namespace rackwright
