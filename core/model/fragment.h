#pragma once

#include "core/base/finding.h"
#include "core/model/scenario.h"
#include "core/model/topology.h"

#include <QHash>

#include "core/model/records.h"
#include <memory>

namespace rackwright {

/// A project's scenario other than the one in front.
struct Variant {
    TopologyPtr topology; // null if it shares that one's
    Scenario scenario;
};

/// What one source knows, or several once merged.
struct Fragment {
    Topology topology;
    Scenario scenario;
    bool isProject = false;
    std::vector<Variant> variants;
    Records records;
};

/// Rewrites every reference to a node. References to nodes that map to none are dropped.
void remapNodeReferences(Fragment& fragment, const Table<NodeId, NodeId>& newIds);

/// Puts the nodes in name order, which all but the readers rely on.
void sortNodes(Fragment& fragment);

/// Keeps only these nodes, in name order. Nodes of one name become one.
void keepNodes(Fragment& fragment, NodeList kept);

/// Makes the fragment's nodes exactly those named: others go, and unknown ones come without topology.
Findings restrictToNodes(Fragment& fragment, const QStringList& names);

} // namespace rackwright
