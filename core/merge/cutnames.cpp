#include "core/merge/cutnames.h"

#include <algorithm>

namespace rackwright {
namespace {

/// Whether the partitions that it may stand for have all its nodes.
bool isSuperseded(const Partition& cut, const Topology& topology)
{
    NodeSet covered(topology.nodes.size());
    for (const Partition& whole : topology.slurm.partitions) {
        if (!whole.isNameCut && whole.name.startsWith(cut.name)) {
            covered.insert(whole.nodes);
        }
    }
    return covered.count() > 0 && covered.countAmong(cut.nodes) == countOf(cut.nodes);
}

void completePartitionOf(Job& job, const std::vector<Partition>& partitions)
{
    const JobRequest* request = job.options.slurm();
    if (request == nullptr) {
        return;
    }
    const QString stump = request->partition.section(u',', -1);
    QStringList names;
    for (const Partition& partition : partitions) {
        if (partition.name.startsWith(stump)
            && (!job.isPlaced() || std::ranges::binary_search(partition.nodes, job.nodes.front()))) {
            names.push_back(partition.name);
        }
    }
    if (names.size() == 1 && names.front() != stump) {
        JobRequest whole = *request;
        whole.partition += names.front().sliced(stump.size());
        job.options = JobOptions(std::move(whole));
    }
}

} // namespace

void completeCutNames(Fragment& fragment)
{
    std::vector<Partition>& partitions = fragment.topology.slurm.partitions;
    QSet<QString> superseded;
    for (const Partition& cut : partitions) {
        if (cut.isNameCut && isSuperseded(cut, fragment.topology)) {
            superseded.insert(cut.name);
        }
    }
    std::erase_if(partitions, [&superseded](const Partition& each) { return superseded.contains(each.name); });
    for (Job& job : fragment.scenario.jobs) {
        if (job.isPartitionCut) {
            completePartitionOf(job, partitions);
        }
    }
}

} // namespace rackwright
