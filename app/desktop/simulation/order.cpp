#include "app/desktop/simulation/order.h"

#include "importers/workloads/traces.h"

namespace rackwright {

Result<sim::Recipe> SimulationOrder::readRecipe() const
{
    sim::Recipe read = recipe;
    Findings findings;
    if (!recipe.mix) {
        Result<sim::Workload> workload = sim::readWorkload(workloadPath, coresPerNode);
        findings = workload.findings;
        read.given = std::move(workload.value).value_or(sim::Workload());
    }
    if (!failuresPath.isEmpty()) {
        const Result<std::vector<sim::Failure>> failures = sim::readFailures(failuresPath, cluster->topology);
        append(findings, failures.findings);
        read.given.failures = failures.value.value_or(std::vector<sim::Failure>());
    }
    return {hasError(findings) ? std::nullopt : std::optional(std::move(read)), findings};
}

} // namespace rackwright
