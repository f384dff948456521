#pragma once

#include "core/model/fragment.h"

namespace rackwright {

/// An inventory takes a device of an unknown role for equipment. One that the cluster has as a host is a host.
void recogniseRackedHosts(Fragment& inventory, const Topology& cluster);

} // namespace rackwright
