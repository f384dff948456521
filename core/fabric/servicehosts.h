#pragma once

#include "core/base/finding.h"
#include "core/fabric/hierarchy.h"

namespace rackwright {

/// Hosts of one kind that probably run no jobs, such as login, fabric manager and storage hosts. It is a guess.
struct ServiceHosts {
    NodeList nodes;
    Message ground;
};

/// Never a host that a scheduler lists, or that has GPUs or an NVLink domain.
[[nodiscard]] std::vector<ServiceHosts> findServiceHosts(const Topology& topology, const Hierarchy& hierarchy);

/// In name order.
[[nodiscard]] QStringList namesOf(const Topology& topology, const std::vector<ServiceHosts>& kinds);

} // namespace rackwright
