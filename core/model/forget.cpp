#include "core/model/forget.h"

#include "core/model/hostlist.h"
#include "core/model/tr.h"

namespace rackwright {
namespace {

/// Returns each earlier id's new one; none for those that went.
template <typename IdType, typename Fact>
Table<IdType, IdType> eraseFrom(Table<IdType, Fact>& facts, SourceId source)
{
    Table<IdType, IdType> newIds;
    for (Fact& fact : std::exchange(facts, {})) {
        newIds.add(fact.origin.source == source ? IdType() : facts.add(std::move(fact)));
    }
    return newIds;
}

void forgetState(Fragment& fragment, SourceId source)
{
    Scenario& scenario = fragment.scenario;
    for (Job& job : std::exchange(scenario.jobs, {})) {
        if (job.source != source) {
            scenario.jobs.add(std::move(job));
        }
    }
    std::erase_if(scenario.podLoads, [source](const PodLoad& load) { return load.source == source; });
    NodeSet reported(fragment.topology.nodes.size());
    for (const NodeReport& report : scenario.reports) {
        if (report.source == source) {
            reported.insert(report.nodes);
        }
    }
    std::erase_if(scenario.reports, [source](const NodeReport& report) { return report.source == source; });
    std::erase_if(scenario.down, [&reported](NodeId node) { return reported.contains(node); });
    std::erase_if(scenario.busy, [&reported](NodeId node) { return reported.contains(node); });
    if (reported.count() > 0) {
        scenario.followReports(fragment.topology.nodes.size());
    }
}

} // namespace

void forgetPlaces(Topology& topology, SourceId source)
{
    const Table<RackId, RackId> racks = eraseFrom(topology.racks, source);
    const Table<DomainId, DomainId> domains = eraseFrom(topology.domains, source);
    for (Node& node : topology.nodes) {
        node.rack = node.rack ? racks[node.rack] : RackId();
        node.domain = node.domain ? domains[node.domain] : DomainId();
        node.subDomain = node.domain ? node.subDomain : QString();
    }
    if (topology.domains.empty()) {
        topology.domainsAreBlocks = false;
        topology.blockSizes.clear();
    }
    const Table<LogicalSwitchId, LogicalSwitchId> switches = eraseFrom(topology.logicalSwitches, source);
    for (LogicalSwitch& logical : topology.logicalSwitches) {
        for (LogicalSwitchId& child : logical.children) {
            child = switches[child];
        }
        std::erase(logical.children, LogicalSwitchId());
    }
}

void forgetSource(Fragment& fragment, SourceId source)
{
    forgetState(fragment, source);
    Topology& topology = fragment.topology;
    forgetPlaces(topology, source);
    const Table<HardwareId, HardwareId> hardware = eraseFrom(topology.hardware, source);
    for (Node& node : topology.nodes) {
        node.hardware = node.hardware ? hardware[node.hardware] : HardwareId();
        node.kube = node.kube != nullptr && node.kube->origin.source == source ? nullptr : node.kube;
    }
    std::erase_if(topology.kubernetes.slurmPods, [source](const SlurmPod& pod) { return pod.origin.source == source; });
    std::erase_if(topology.kubernetes.levelLists,
                  [source](const LevelList& list) { return list.origin.source == source; });
    SlurmSetup& slurm = topology.slurm;
    std::erase_if(slurm.partitions, [source](const Partition& partition) { return partition.origin.source == source; });
    std::erase_if(slurm.topologies, [source](const TopologyText& text) { return text.origin.source == source; });
    if (const SourceKind kind = topology.sources[source].kind;
        kind == SourceKind::SlurmLive || kind == SourceKind::SlurmConf) {
        slurm.release.clear();
        slurm.plugin.clear();
        slurm.nodes.clear();
    }
}

Findings dropNodesGoneFrom(Fragment& fragment, SourceId source, const QStringList& stillListed)
{
    const Topology& topology = fragment.topology;
    NodeSet known(topology.nodes.size(), topology.slurm.nodes);
    for (const NodeId id : topology.nodes.ids()) {
        const Node& node = topology.nodes[id];
        if (node.origin.source != source || node.rack || node.domain) {
            known.insert(id);
        }
    }
    for (const Adapter& adapter : topology.adapters) {
        known.insert(adapter.node ? NodeList{adapter.node} : NodeList());
    }
    for (const LogicalSwitch& logical : topology.logicalSwitches) {
        known.insert(logical.nodes);
    }
    for (const NodeReport& report : fragment.scenario.reports) {
        known.insert(report.nodes);
    }
    for (const Job& job : fragment.scenario.jobs) {
        known.insert(job.nodes);
    }
    Findings findings = restrictToNodes(fragment, topology.namesOf(known.toList()) + stillListed);
    for (Finding& finding : findings) {
        finding.file = topology.sources[source].name;
        finding.message = Tr::tr("no source lists %1 any more").arg(briefHostList(finding.subjects));
    }
    return findings;
}

} // namespace rackwright
