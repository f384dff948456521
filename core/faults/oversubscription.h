#pragma once

#include "core/faults/uplinkpeers.h"

namespace rackwright::faults {

/// Reports the switches that have far less bandwidth up, for what they have down, than their peers. Returns those that
/// have merely lost uplinks.
[[nodiscard]] std::vector<SwitchId> checkOversubscription(const Survey& survey, const UplinkPeers& peers,
                                                          Findings& findings);

/// A dead spine leaves no trace in a dump, but takes an uplink from every leaf of its pod.
void comparePods(const Survey& survey, const std::map<std::pair<int, GroupId>, UplinkPeers>& pods, Findings& findings);

} // namespace rackwright::faults
