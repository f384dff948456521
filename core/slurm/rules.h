#pragma once

#include "core/model/slurmtopology.h"
#include "core/slurm/release.h"

namespace rackwright {

enum class Verdict : std::uint8_t { Ok, Warning, Fatal };

struct Judgement {
    Verdict verdict = Verdict::Ok; // slurmctld's; our own advice never changes it
    Findings findings;             // both
};

/// "ok", "warning" or "fatal".
[[nodiscard]] QString verdictKey(Verdict verdict);
/// For findings that are all slurmctld's own.
[[nodiscard]] Verdict verdictOf(const Findings& slurmFindings);

/// Judges what a topology says. `clusterNodes` are those of slurm.conf; without them, the file's own are assumed.
[[nodiscard]] Judgement judgeTopology(const SlurmTopology& topology, const std::optional<QStringList>& clusterNodes,
                                      Release release = latestRelease);

} // namespace rackwright
