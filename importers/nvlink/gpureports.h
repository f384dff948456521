#pragma once

#include "importers/reading/collected.h"

#include <set>

namespace rackwright {

/// What nvidia-smi says of the GPUs of one host.
struct GpuReports {
    std::set<QString> domains; // an empty one stands for a GPU without any
    QString fault;             // the first that keeps a GPU off the fabric, in nvidia-smi's words
};

/// Reads the output of `nvidia-smi -q`, whole or filtered, and of `--query-gpu` with columns in any order.
[[nodiscard]] std::map<QString, GpuReports, NameOrder> readGpuReports(const LinesByHost& said);

} // namespace rackwright
