#include "core/merge/rackedhosts.h"

#include "core/base/names.h"

namespace rackwright {

void recogniseRackedHosts(Fragment& inventory, const Topology& cluster)
{
    Topology& topology = inventory.topology;
    QSet<QString> lacking;
    for (const Node& node : cluster.nodes) {
        if (!cluster.sources[node.origin.source].has(Trait::WholeSite)) {
            lacking.insert(looseName(node.name));
        }
    }
    for (const Node& node : topology.nodes) {
        lacking.remove(looseName(node.name));
    }
    for (const RackId rack : topology.racks.ids()) {
        std::erase_if(topology.racks[rack].fittings, [&](const Fitting& fitting) {
            const bool isHost = fitting.kind == FittingKind::Other && lacking.remove(looseName(fitting.name));
            if (isHost) {
                topology.nodes.add(
                    {.name = fitting.name, .rack = rack, .rackUnit = fitting.unit, .heightUnits = fitting.heightUnits});
            }
            return isHost;
        });
    }
    sortNodes(inventory);
}

} // namespace rackwright
