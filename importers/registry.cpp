#include "importers/importer.h"

#include <array>

namespace rackwright {

std::span<const Importer* const> importers()
{
    static constexpr std::array all{
        &projectImporter,
        &ibnetdiscoverImporter,
        &topologyConfImporter,
    };
    return all;
}

} // namespace rackwright
