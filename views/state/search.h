#pragma once

#include "views/state/subject.h"

namespace rackwright {

struct SearchResult {
    NodeSet nodes;
    Subject best; // the one thing with exactly that name, else the matching nodes
};

/// Finds a host list, a GUID, a job id, or text within a label or the name of a node, rack, domain, switch, job or
/// user. Case is ignored.
[[nodiscard]] SearchResult searchCluster(const Cluster& cluster, const Scenario& scenario, const QString& text);

/// What a finding is about: the hosts among these names, else the first switch, else the leaf of an adapter's GUID.
[[nodiscard]] Subject findNamed(const Cluster& cluster, const QStringList& names);

} // namespace rackwright
