#pragma once

#include "core/base/finding.h"
#include "core/model/fragment.h"
#include "core/model/scenario.h"
#include "core/model/topology.h"

namespace rackwright {

/// A project file, one record a line. It keeps what was noticed in the sources, as those are not read again.
[[nodiscard]] QByteArray writeProject(const Topology& topology, const Scenario& scenario,
                                      const Findings& sourceFindings, const std::vector<Variant>& variants = {},
                                      const Records& records = {});

} // namespace rackwright
