#pragma once

#include "core/model/finding.h"
#include "core/model/scenario.h"
#include "core/model/topology.h"

#include <QHash>

#include <memory>

namespace rackwright {

using TopologyPtr = std::shared_ptr<const Topology>;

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
};

/// Rewrites every reference to a node. References to nodes that map to none are dropped.
void remapNodeReferences(Fragment& fragment, const Table<NodeId, NodeId>& newIds);

/// Puts the nodes in name order, which all but the readers rely on.
void sortNodes(Fragment& fragment);

/// Makes the fragment's nodes exactly those named: others go, and unknown ones come without topology.
Findings restrictToNodes(Fragment& fragment, const QStringList& names);

/// Host names for things that a source knows only by number.
struct NameMap {
    Source source;
    QHash<quint64, QString> byGuid; // a host name, perhaps followed by a device name
    QHash<QString, QString> byInstanceId;
};

Findings applyNameMap(Fragment& fragment, const NameMap& map);

/// Gives switches that share a name the end of their GUID, which does not depend on what else is in the fabric.
void makeSwitchNamesUnique(Topology& topology);

} // namespace rackwright
