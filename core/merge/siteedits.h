#pragma once

#include "core/model/fragment.h"

namespace rackwright {

/// Carries the edit out and records it in the scenario. Jobs on nodes that it removes wait again.
void makeEdit(Fragment& fragment, const SiteEdit& edit);

/// The topology of a scenario: what the sources say, with its edits.
[[nodiscard]] Topology withEdits(Topology facts, const Scenario& scenario);
/// The names of that topology's nodes, in their order, without the cost of making it.
[[nodiscard]] QStringList nodeNamesWithEdits(const Topology& facts, const Scenario& scenario);

/// Takes out nodes, with their adapters and the leaves that served only them. Their jobs wait again.
void removeFromSite(Fragment& fragment, const NodeList& nodes);

/// The origin of whatever a scenario changes in the topology.
[[nodiscard]] Origin plannedOrigin(Topology& topology, const QDateTime& time);

[[nodiscard]] QString describeEdit(const SiteEdit& edit);

} // namespace rackwright
