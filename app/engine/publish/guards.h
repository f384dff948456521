#pragma once

#include "app/engine/publish/applyplan.h"
#include "app/engine/publish/footprint.h"
#include "exporters/writing/exporter.h"

namespace rackwright {

// Each gives the errors for which a topology that Slurm or Kubernetes would accept must still not be published.

/// Of those errors that a drop limit of 100 % lifts.
inline constexpr QStringView shrunkCode = u"shrunk";
constexpr double usualDropPercent = 10;

/// Host names that are only instance ids, and a list of instances with a page missing. A node list settles both.
[[nodiscard]] Findings guardSources(const Topology& topology, const Exporter& exporter, const Findings& sourceFindings);

struct DropLimit {
    double percent = usualDropPercent;
    int peak = 0;            // see PublishRecord
    bool trimsTiers = false; // the user asked for a lower tree
};

/// Too many of those that were known lose their place at once.
[[nodiscard]] Findings guardDrop(const QStringList& dropped, int known, double percent);

/// Too many nodes that lose their place, at once or step by step; and lost upper switches.
[[nodiscard]] Findings guardChange(const Footprint& before, const Footprint& after, const QStringList& dropped,
                                   const DropLimit& limit);

/// A source file that looks half written. It may wait two seconds, to see whether such a file grows.
[[nodiscard]] Findings guardFiles(const Topology& sources, bool dropsNodes, bool hadWholeLines);

/// The same limits where no footprint was kept: what the cluster has stands for it, with what earlier applies took
/// away.
[[nodiscard]] Findings guardApply(const kube::ApplyPlan& plan, double mostDroppedPercent);

} // namespace rackwright
