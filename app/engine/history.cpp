#include "app/engine/history.h"

#include "app/engine/format/snapshots.h"
#include "core/compare/history.h"

namespace rackwright {

void keepSnapshot(Records& records, const Topology& topology, const QString& name)
{
    constexpr std::size_t mostSnapshots = 20;
    constexpr qsizetype mostBytes = 100 << 20;
    std::vector<Snapshot>& all = records.snapshots;
    all.push_back(snapshotOf(topology, newestSourceTime(topology), name));
    const auto isTooMuch = [&all] {
        qsizetype bytes = 0;
        for (const Snapshot& each : all) {
            bytes += each.packed.size();
        }
        return all.size() > mostSnapshots || bytes > mostBytes;
    };
    for (auto oldest = all.begin(); isTooMuch();) {
        oldest = std::find_if(oldest, all.end() - 1, [](const Snapshot& each) { return each.name.isEmpty(); });
        if (oldest == all.end() - 1) {
            return;
        }
        oldest = all.erase(oldest);
    }
}

void recordHistory(Project& project, const Project& before)
{
    const ClusterPtr real = project.cluster(realScenario);
    // A source that is only added is no change of the cluster.
    if (!before.isEmpty() && before.facts()->sources.size() == project.facts()->sources.size()) {
        const ClusterPtr earlier = before.cluster(realScenario);
        if (!compareClusters({earlier->topology, earlier->hierarchy}, {real->topology, real->hierarchy})
                 .changes.empty()) {
            keepSnapshot(project.records, earlier->topology, {});
        }
    }
    if (const std::optional<UsageSample> sample = sampleUsage(*real, project.scenario(realScenario))) {
        addSample(project.records.samples, *sample);
    }
}

} // namespace rackwright
