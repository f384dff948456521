#pragma once

#include "core/model/fragment.h"
#include "core/sizing/catalogue.h"

namespace rackwright {

constexpr int mostGeneratedRacks = 10'000;
constexpr int highestOversubscription = 16;

struct DesignChoice {
    int racks = 1;
    int rails = 0;            // 0 for one for each NIC
    int oversubscription = 1; // of the leaves: their host links over their uplinks
};

/// Builds racks, NVLink domains and fabric from a design. Name order runs rack by rack.
[[nodiscard]] Result<Fragment> generateCluster(const SystemDesign& system, const DesignChoice& choice);

/// The edit that adds racks to a scenario. They get leaves and spines of their own under the fabric's top, if it has
/// one, and are numbered on from its racks.
[[nodiscard]] Result<SiteEdit> planRacks(const Topology& cluster, const Scenario& scenario, const SystemDesign& system,
                                         const DesignChoice& choice, const QDateTime& time);

/// What a design takes to build.
struct BillOfMaterials {
    int nodes = 0;
    int gpus = 0;
    std::vector<int> switchesByTier; // from the leaves up
    int hostCables = 0;
    int switchCables = 0;
    double watts = 0; // of the racks with every node busy, without the fabric
    double budgetWatts = 0;

    /// What it has more than a smaller one.
    [[nodiscard]] BillOfMaterials beyond(const BillOfMaterials& smaller) const;
};

[[nodiscard]] BillOfMaterials billFor(const Topology& topology);
/// Its lines, each as a label and a value.
[[nodiscard]] QList<std::pair<QString, QString>> describeBill(const BillOfMaterials& bill);

} // namespace rackwright
