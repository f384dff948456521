#pragma once

#include "importers/reading/fragmentbuilder.h"

namespace rackwright {

struct NodeFacts {
    std::optional<QString> gres; // blank if the nodes have none, and absent if that is unknown
    int sockets = 0;
    int coresPerSocket = 0;
    qint64 memoryMb = 0;
};

/// Whether it ends as only a cut list of generic resources does. A controller always prints a typed GPU's count.
[[nodiscard]] bool isCutGres(const QString& gres);

/// The GPUs of a node's Gres or GresUsed, or of a job's GRES.
[[nodiscard]] std::vector<TypedGpus> gpusListedIn(const QString& gres);
[[nodiscard]] qint64 gpuCountIn(const QString& gres);

void addNodeHardware(FragmentBuilder& builder, const NodeList& nodes, const NodeFacts& facts);

/// The entries that are not GPUs, such as "nvme:2".
[[nodiscard]] QStringList otherGresIn(const QString& gres);

} // namespace rackwright
