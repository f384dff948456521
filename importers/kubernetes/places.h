#pragma once

#include "importers/reading/fragmentbuilder.h"

namespace rackwright::kube {

/// Gives the builder's nodes the switches, domains and racks that their labels name.
void placeByLabels(FragmentBuilder& builder, const LabelKeys& chosen);

/// Reads the topology anew from the labels that the nodes have, by these keys or, with none, by those recognised.
Findings chooseLabelKeys(Fragment& fragment, const LabelKeys& keys);

} // namespace rackwright::kube
