#pragma once

#include "core/base/finding.h"

#include <limits>

namespace rackwright {

/// A job, as far as its sbatch options bear on placement. A count of 0 means "not given".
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
    QString gpusType;       // such as h100, for each of the three counts of GPUs
    QString gpusPerNodeType;
    QString gpusPerTaskType;
    bool usesGres = false; // the GPUs of a node were asked for with --gres
    QStringList otherGres;
    QString switchesWait; // what follows the @ of --switches
    QStringList command;  // of a pasted line: sbatch, srun or salloc, and then the script with its arguments
    int mostNodes = 0;    // of a range; it counts only if it is above `nodes`

    // From options that stay among `otherWords`.
    bool isExclusive = false;
    bool usesFewestNodes = false;
    int cpusPerTask = 0;
    int cpusPerGpu = 0;
    int leastCpus = 0;                      // of a node
    std::optional<qint64> mebibytesPerNode; // 0 for all of it
    qint64 mebibytesPerCpu = 0;
    qint64 mebibytesPerGpu = 0;
    QString constraint;
    QString reservation;
    int nice = 0;
    bool isHeld = false;
    bool isSingleton = false; // it waits for the user's other jobs of its name
    QString decidedBy;        // an option such as --begin, which decides the answer and is not followed

    [[nodiscard]] bool asksForGpus() const { return gpus > 0 || gpusPerNode > 0 || gpusPerTask > 0; }
    /// Whether --gres asks for GPUs of several types.
    [[nodiscard]] bool listsGpuTypes() const;
    /// All that could change the choice of nodes and that the preview follows on no cluster, in words.
    [[nodiscard]] QStringList describeUnmodelled() const;
    /// As if the option had been given last. It does nothing if the value is empty or faulty.
    void addOption(const QString& option, const QString& value);
    /// Replaces --time.
    void setMinutes(int limit);
    void setExclusive();
    bool operator==(const JobRequest&) const = default;
};

constexpr int unlimitedMinutes = std::numeric_limits<int>::max();

/// Reads a time limit in any of Slurm's forms, such as "90", "1:30:00" or "2-12". Seconds round up.
[[nodiscard]] std::optional<int> parseMinutes(const QString& text);

/// Reads an amount such as "64G". Without a unit it is in mebibytes.
[[nodiscard]] std::optional<qint64> parseMebibytes(const QString& text);

/// Reads sbatch options, such as "-N 32 --segment=16".
[[nodiscard]] Parsed<JobRequest> parseJobFlags(const QString& flags);

/// The same for words that are already split. Their host lists may name `namesLeft` hosts, which it lowers.
[[nodiscard]] Parsed<JobRequest> parseJobWords(const QStringList& words, int& namesLeft);

/// Options that read back as this request, quoted for a shell.
[[nodiscard]] QString toJobFlags(const JobRequest& request);

} // namespace rackwright
