#pragma once

#include "core/slurm/confparser.h"

namespace rackwright {

/// The Slurm release whose rules and placement these are.
inline constexpr QStringView slurmRelease = u"26.05";

enum class Verdict : std::uint8_t { Ok, Warning, Fatal };

struct Judgement {
    Verdict verdict = Verdict::Ok; // slurmctld's; our own advice never changes it
    Findings findings;             // both
};

/// "ok", "warning" or "fatal".
[[nodiscard]] QString verdictKey(Verdict verdict);

/// Judges what a topology says. `clusterNodes` are those of slurm.conf; without them, the file's own are assumed.
[[nodiscard]] Judgement judgeTopology(const SlurmTopology& topology, const std::optional<QStringList>& clusterNodes);

/// Judges the text of a topology.conf.
[[nodiscard]] Judgement validateTopologyConf(QByteArrayView bytes, const QString& file, const ConfOptions& options,
                                             const std::optional<QStringList>& clusterNodes);

} // namespace rackwright
