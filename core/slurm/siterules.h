#pragma once

#include "core/model/jobrequest.h"
#include "core/model/slurmsetup.h"

#include <functional>

namespace rackwright {

/// What a partition gives a job that does not say, with the site's settings behind its own.
struct PartitionRules {
    PartitionRules(const SlurmSetup& site, const Partition& partition);

    int tier = 1;
    int jobFactor = 1;
    int defaultMinutes = unlimitedMinutes;
    bool givesWholeNodes = false;
    bool countsMemory = true;
    bool knowsDefaults = false;  // else a job without --mem is taken to want all of a node's memory
    qint64 mebibytesPerNode = 0; // 0 for all, unless one of the next two is set
    qint64 mebibytesPerCpu = 0;
    qint64 mebibytesPerGpu = 0;
    int cpusPerGpu = 0;
    qint64 mostMebibytesPerNode = 0; // 0 for no limit, like the next two
    qint64 mostMebibytesPerCpu = 0;
    int mostCpusPerNode = 0;
    bool enforcesLimits = false; // a job over them is rejected, and not left to wait
    bool enforcesForAll = false; // also a job that another of its partitions would take
    bool needsReservation = false;
    QStringList unmodelled; // its settings that could change the choice of nodes
};

/// How the site orders and plans its queue. Times are in seconds, and the defaults are Slurm's.
struct SchedulerRules {
    explicit SchedulerRules(const SlurmSetup& site);

    bool backfills = true;
    qint64 interval = 30;   // between two passes of backfill
    qint64 resolution = 60; // to which it rounds its plans
    qint64 window = 86'400; // how far it looks ahead
    int depth = 500;        // the most jobs that a pass tries
    int mostPeriods = 500;  // in its plan
    int tasksPlanned = 20;  // of one array
    /// The weight of the partition, if that and --nice are all that a new job's priority depends on.
    std::optional<qint64> partitionWeight;
    QStringList unmodelled; // what the site uses and the forecast does not follow, in words
};

/// Of the site's or a partition's settings, those that the rules read. `setting` is empty for one that is absent.
[[nodiscard]] Settings queueSettings(const std::function<QString(QStringView key)>& setting);

} // namespace rackwright
