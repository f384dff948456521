#pragma once

#include "core/model/finding.h"

namespace rackwright {

/// A job of whole nodes, as far as its sbatch options bear on placement.
struct JobRequest {
    int nodes = 1;
    int segment = 0; // 0 for none
    bool spreadSegments = false;
    bool consolidateSegments = false;
    bool exclusiveTopology = false;
    int switches = 0; // the most leaves; 0 for any number
    QStringList nodeList;
    QStringList exclude;
    QStringList unmodelled; // options that the preview does not take into account
};

/// Reads sbatch options, such as "-N 32 --segment=16". Options that cannot affect placement are passed over.
[[nodiscard]] Parsed<JobRequest> parseJobFlags(const QString& flags);

} // namespace rackwright
