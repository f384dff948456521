#pragma once

#include "core/model/topology.h"

namespace rackwright {

// These follow the node's description in fields.h, so a new fact needs no code here.

/// Gives `node` what it lacks and `other` has. Both are of one topology.
void fillGaps(Node& node, const Node& other);

/// The same for a node of another source, without what refers to that source's own lists.
void takeOverFacts(Node& node, const Node& other, const Table<SourceId, SourceId>& newSources);

/// Takes out the facts that this source gave, but not the node's name, id or labels.
void forgetFacts(Node& node, SourceId source);

} // namespace rackwright
