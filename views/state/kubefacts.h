#pragma once

#include "views/state/description.h"

namespace rackwright {

/// What Kubernetes says of a node, its labels aside. Empty if it does not have it.
[[nodiscard]] std::vector<Fact> kubeFacts(const ViewState& state, NodeId node, const QString& origin);
/// The labels that the topology is read from.
[[nodiscard]] std::vector<Fact> labelKeyFacts(const Topology& topology);

} // namespace rackwright
