#include "core/base/quantity.h"
#include "core/base/tr.h"
#include "core/placement/admission.h"
#include "core/slurm/constraint.h"

namespace rackwright {
namespace {

QStringList caveatsOnSharing(const JobRequest& request, const SlurmQueue& queue)
{
    QStringList caveats;
    if (!queue.rules.unmodelled.isEmpty()) {
        caveats.push_back(
            Tr::tr("The partition has %1, which the preview does not follow.").arg(queue.rules.unmodelled.join(u", ")));
    }
    if (queue.mostCpus == 0 || request.isExclusive || request.exclusiveTopology || queue.rules.givesWholeNodes) {
        return caveats;
    }
    if (!queue.rules.knowsDefaults && !request.mebibytesPerNode
        && request.mebibytesPerCpu + request.mebibytesPerGpu == 0) {
        caveats.push_back(Tr::tr(
            "No source gives the default memory of a job, so it is taken to need all of each node's; add slurm.conf or --mem."));
    }
    const auto bindsGpus = [](const NodeKind* kind) { return kind->stated != nullptr && kind->stated->bindsGpus; };
    if (request.asksForGpus() && std::ranges::any_of(queue.kinds, bindsGpus)) {
        caveats.push_back(Tr::tr(
            "The GPUs are tied to sockets, which the preview does not follow; among partly used nodes, Slurm may choose others."));
    }
    return caveats;
}

} // namespace

QStringList unmodelledOptions(const JobRequest& request, const SlurmQueue* queue)
{
    QStringList parts = request.describeUnmodelled();
    const auto name = [&parts](bool isGiven, const QString& option) {
        parts += isGiven ? QStringList{option} : QStringList();
    };
    const bool isDescribed = queue != nullptr && queue->describesNodes();
    name(!request.constraint.isEmpty() && (!isDescribed || !Constraint::parse(request.constraint)), u"--constraint"_s);
    name(!request.otherGres.isEmpty() && (!isDescribed || request.listsGpuTypes()), u"--gres"_s);
    for (const QString& type : {request.gpusType, request.gpusPerNodeType, request.gpusPerTaskType}) {
        name(!isDescribed && !type.isEmpty(), Tr::tr("the GPU type %1").arg(excerpt(type)));
    }
    if (queue == nullptr || queue->mostCpus == 0) {
        name(request.cpusPerTask > 0, u"--cpus-per-task"_s);
        name(request.cpusPerGpu > 0, u"--cpus-per-gpu"_s);
        name(request.leastCpus > 0, u"--mincpus"_s);
        name(request.mebibytesPerNode > 0, u"--mem"_s);
        name(request.mebibytesPerCpu > 0, u"--mem-per-cpu"_s);
        name(request.mebibytesPerGpu > 0, u"--mem-per-gpu"_s);
    }
    parts.removeDuplicates();
    return parts;
}

QStringList slurmCaveats(const JobRequest& request, const SlurmQueue* queue, const Topology& topology)
{
    QStringList caveats;
    if (const QStringList unmodelled = unmodelledOptions(request, queue); !unmodelled.isEmpty()) {
        caveats.push_back(Tr::tr("Not modelled: %1.").arg(unmodelled.join(u", ")));
    }
    if (queue == nullptr) {
        return caveats;
    }
    caveats += caveatsOnSharing(request, *queue);
    const int nodes = queue->nodeCountOf(request);
    if (nodes > 1 && request.nodes == 0 && request.gpusPerNode == 0 && request.tasksPerNode == 0
        && request.asksForGpus() && queue->unknownGpus > 0) {
        caveats.push_back(
            Tr::tr(
                "Previewed as -N %1. Submit it with that: without a node count, Slurm may choose other nodes or refuse it.")
                .arg(nodes));
    }
    if (request.asksForGpus() && queue->unknownGpus > 0) {
        caveats.push_back(Tr::tr("No source gives the GPUs of %1, so the job's GPUs are not checked there.")
                              .arg(quantity::nodes(queue->unknownGpus)));
    }
    constexpr int coresOfAnyNode = 16;
    if (const int each = std::max(request.tasksPerNode, (request.tasks + nodes - 1) / std::max(1, nodes));
        queue->mostCpus == 0 && each > coresOfAnyNode) {
        caveats.push_back(
            Tr::tr("Slurm refuses it unless a node has %1 CPUs for its tasks.").arg(quantity::number(each)));
    }
    if (queue->partition.isNameCut && request.partition.section(u',', 0, 0).size() > queue->partition.name.size()) {
        caveats.push_back(Tr::tr("The partition is assumed to be %1; Slurm's listing may have cut its name short.")
                              .arg(excerpt(queue->partition.name)));
    }
    if (!request.partition.isEmpty() && queue->partition.name.isEmpty()) {
        caveats.push_back(
            Tr::tr("No source lists partitions, so all nodes count as %1.").arg(excerpt(request.partition)));
    } else if (queue->partition.name.isEmpty() && !topology.slurm.partitions.empty()) {
        caveats.push_back(Tr::tr("No default partition is known, so all nodes count; name one with -p."));
    }
    const Plugin plugin = queue->topology->plugin;
    QStringList idle;
    if (plugin != Plugin::Block && (request.segment > 0 || request.spreadSegments || request.consolidateSegments)) {
        idle.push_back(u"--segment"_s);
    }
    if (plugin != Plugin::Block && request.exclusiveTopology) {
        idle.push_back(u"--exclusive=topo"_s);
    }
    if (plugin != Plugin::Tree && request.switches > 0) {
        idle.push_back(u"--switches"_s);
    }
    if (!idle.isEmpty() && queue->model != nullptr) {
        caveats.push_back(Tr::tr("No effect under topology/%1: %2.").arg(pluginKey(plugin), idle.join(u", ")));
    }
    return caveats;
}

} // namespace rackwright
