#include "core/analysis/cluster.h"

#include "core/model/tr.h"
#include "core/placement/slurmpolicy.h"
#include "core/slurm/derive.h"
#include "core/slurm/rules.h"

#include <algorithm>

namespace rackwright {
namespace {

/// A file that Slurm would refuse gives way to what can be derived from it, so that there is always a sound policy.
SlurmTopology chooseScheduling(const Topology& topology, const Hierarchy& hierarchy, const Grouping& domains)
{
    if (std::ranges::any_of(topology.nodes, [](const Node& node) { return static_cast<bool>(node.domain); })) {
        return deriveBlocks(topology, hierarchy, domains, {});
    }
    if (hierarchy.isStated) {
        SlurmTopology stated = statedTree(topology);
        if (judgeTopology(stated, std::nullopt).verdict != Verdict::Fatal) {
            return stated;
        }
    }
    return deriveTree(topology, hierarchy);
}

} // namespace

Cluster::Cluster(Topology snapshot)
    : topology(std::move(snapshot))
    , hierarchy(buildHierarchy(topology))
    , racks(groupIntoRacks(topology, hierarchy))
    , domains(groupIntoDomains(topology, hierarchy))
    , scheduling(chooseScheduling(topology, hierarchy, domains))
    , policy(makeSlurmPolicy(topology, scheduling))
{
}

QString Cluster::describeScheduling() const
{
    if (scheduling.plugin == Plugin::Block) {
        return Tr::tr("Slurm %1 topology/block with BlockSizes=%2")
            .arg(slurmRelease, joinSizes(scheduling.effectiveBlockSizes()));
    }
    return (hierarchy.isStated ? Tr::tr("Slurm %1 topology/tree, as the file states it")
                               : Tr::tr("Slurm %1 topology/tree, derived from the fabric"))
        .arg(slurmRelease);
}

} // namespace rackwright
