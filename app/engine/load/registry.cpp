#include "importers/reading/importer.h"

#include <array>

namespace rackwright {

std::span<const Importer* const> importers()
{
    // A format that resembles another comes before it.
    static constexpr std::array all{
        &savedRepliesImporter,   &slurmSnapshotImporter, &kubernetesImporter,
        &topographGraphImporter, &slurmJsonImporter,     &projectImporter,
        &netQImporter,           &cloudImporter,         &ibPortsImporter,
        &ibnetdiscoverImporter,  &iblinkinfoImporter,    &dotImporter,
        &ociMetadataImporter,    &nvidiaSmiImporter,     &shownTopologyImporter,
        &scontrolImporter,       &slurmConfImporter,     &topologyConfImporter,
        &topographModelImporter, &topologyYamlImporter,  &slurmTableImporter,
        &jobTableImporter,       &ndtImporter,           &inventoryImporter,
        &imexImporter,
    };
    return all;
}

} // namespace rackwright
