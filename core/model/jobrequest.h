#pragma once

#include "core/base/finding.h"

#include <limits>

namespace rackwright {

/// A job of whole nodes, as far as its sbatch options bear on placement. A count of 0 means "not given".
struct JobRequest {
    int nodes = 1;
    int segment = 0;
    bool spreadSegments = false;
    bool consolidateSegments = false;
    bool exclusiveTopology = false;
    int switches = 0; // the most leaves
    QStringList nodeList;
    QStringList exclude;
    QString partition;
    int gpus = 0;
    int gpusPerNode = 0;
    int gpusPerTask = 0;
    int tasks = 0;
    int tasksPerNode = 0;
    QString name;
    QStringList otherWords; // options that none of the above holds, as they were given
    QStringList unmodelled; // those of them that could change the choice of nodes
    int minutes = 0;        // from --time, which stays among `otherWords`
};

constexpr int unlimitedMinutes = std::numeric_limits<int>::max();

/// Reads a time limit in any of Slurm's forms, such as "90", "1:30:00" or "2-12". Seconds round up.
[[nodiscard]] std::optional<int> parseMinutes(const QString& text);

/// Reads sbatch options, such as "-N 32 --segment=16".
[[nodiscard]] Parsed<JobRequest> parseJobFlags(const QString& flags);

/// Options that read back as this request, quoted for a shell.
[[nodiscard]] QString toJobFlags(const JobRequest& request);

/// The options on a batch script's #SBATCH lines, which sbatch reads up to the first command.
[[nodiscard]] Result<QString> readBatchScript(const QString& text, const QString& file);

} // namespace rackwright
