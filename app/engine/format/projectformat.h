#pragma once

#include <array>
#include <string_view>

/// The words of the project file, which its reader and writer share. Each list is in the order of its enumeration.
namespace rackwright::projectformat {

constexpr int version = 2;

constexpr std::array<std::string_view, 30> sourceKinds{"ibnetdiscover",
                                                       "slurm-topology",
                                                       "node-list",
                                                       "name-map",
                                                       "name-pattern",
                                                       "generated",
                                                       "slurm-conf",
                                                       "slurm-state",
                                                       "slurm-live",
                                                       "topograph-model",
                                                       "topograph-graph",
                                                       "job-table",
                                                       "planned",
                                                       "kubernetes",
                                                       "kubernetes-live",
                                                       "aws",
                                                       "gcp",
                                                       "oci",
                                                       "nebius",
                                                       "nscale",
                                                       "lambda",
                                                       "crusoe",
                                                       "netq",
                                                       "nmx",
                                                       "topograph-service",
                                                       "iblinkinfo",
                                                       "nvidia-smi",
                                                       "imex",
                                                       "inventory",
                                                       "cabling-plan"};
constexpr std::array<std::string_view, 2> gangPolicies{"kueue", "kai"};
constexpr std::array<std::string_view, 5> editKinds{"added", "removed", "rack", "domain", "power"};
constexpr std::array<std::string_view, 3> certainties{"inferred", "reported", "edited"};
constexpr std::array<std::string_view, 5> adapterKinds{"host", "unnamed", "unlisted", "aggregation", "router"};
constexpr std::array<std::string_view, 3> severities{"note", "warning", "error"};

} // namespace rackwright::projectformat
