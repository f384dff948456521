#include "importers/importer.h"

#include <array>

namespace rackwright {

std::span<const Importer* const> importers()
{
    // A format that resembles another comes before it.
    static constexpr std::array all{
        &slurmSnapshotImporter, &kubernetesImporter,    &topographGraphImporter, &slurmJsonImporter,
        &projectImporter,       &ibnetdiscoverImporter, &shownTopologyImporter,  &scontrolImporter,
        &slurmConfImporter,     &topologyConfImporter,  &topographModelImporter, &topologyYamlImporter,
        &slurmTableImporter,    &jobTableImporter,
    };
    return all;
}

} // namespace rackwright
