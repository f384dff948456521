#pragma once

#include "core/base/fields.h"
#include "core/model/scenario.h"
#include "core/model/topology.h"

namespace rackwright {

// The fields of the model's records, as docs/project-file.md lists them. A key never changes.

constexpr int mostParts = 64;
constexpr int largestFigure = 1'000'000;
constexpr int tallestRack = 100;
constexpr int largestPort = 65'535;

template <>
inline constexpr auto wordsOf<Certainty> = std::to_array<std::string_view>({"inferred", "reported", "edited"});
template <>
inline constexpr auto wordsOf<FittingKind> =
    std::to_array<std::string_view>({"nvlink-switch", "power-shelf", "management", "network-switch", "other"});
template <>
inline constexpr auto wordsOf<AdapterKind> =
    std::to_array<std::string_view>({"host", "unnamed", "unlisted", "aggregation", "router"});
template <>
inline constexpr auto wordsOf<GangPolicy> = std::to_array<std::string_view>({"kueue", "kai"});
template <>
inline constexpr auto wordsOf<EditKind> =
    std::to_array<std::string_view>({"added", "removed", "rack", "domain", "power", "left-out", "block-sizes"});

template <>
inline constexpr auto fieldsOf<Origin> = std::tuple{
    Field("source", &Origin::source).required(),
    Field("certainty", &Origin::certainty).required(),
};
template <>
inline constexpr bool isPositional<Origin> = true;

template <>
inline constexpr auto fieldsOf<Source> = std::tuple{
    Field("name", &Source::name),
    Field("kind", &Source::kind).required(),
    Field("time", &Source::time),
    Field("connector", &Source::connector),
    Field("settings", &Source::settings),
    Field("companions", &Source::companions),
    Field("stale", &Source::staleCause),
    Field("nodes", &Source::nodes),
    Field("clock", &Source::clock),
    Field("lists_jobs", &Source::listsJobs),
    Field("lists_reservations", &Source::listsReservations),
    Field("lacks_zone", &Source::lacksZone),
};

template <>
inline constexpr auto fieldsOf<Hardware> = std::tuple{
    Field("name", &Hardware::name),
    Field("gpus", &Hardware::gpus).within(0, mostParts),
    Field("gpus_unknown", &Hardware::knowsGpus).inverted(),
    Field("gpu_memory_gb", &Hardware::gpuMemoryGb).within(0, largestFigure),
    Field("cpus", &Hardware::cpus).within(0, mostParts),
    Field("cores", &Hardware::cores).within(0, largestFigure),
    Field("memory_gb", &Hardware::memoryGb).within(0, largestFigure),
    Field("nics", &Hardware::nics).within(0, mostParts),
    Field("nic_gigabits", &Hardware::nicGigabits).within(0, largestFigure),
    Field("nvlink_gigabytes", &Hardware::nvlinkGigabytes).within(0, largestFigure),
    Field("nodes_per_domain", &Hardware::nodesPerDomain).within(1, largestFigure),
    Field("nvswitches_per_domain", &Hardware::nvSwitchesPerDomain).within(0, largestFigure),
    Field("height_units", &Hardware::heightUnits).within(1, mostParts),
    Field("doubts", &Hardware::doubts),
    Field("origin", &Hardware::origin),
};

template <>
inline constexpr auto fieldsOf<Fitting> = std::tuple{
    Field("kind", &Fitting::kind).required(),
    Field("unit", &Fitting::unit).required().within(0, tallestRack),
    Field("height", &Fitting::heightUnits).within(0, tallestRack),
    Field("name", &Fitting::name),
};
template <>
inline constexpr bool isPositional<Fitting> = true;

template <>
inline constexpr auto fieldsOf<RackPower> = std::tuple{
    Field("budget_watts", &RackPower::budgetWatts),
    Field("node_watts", &RackPower::nodeWatts),
    Field("power_origin", &RackPower::origin),
};

template <>
inline constexpr auto fieldsOf<Rack> = std::tuple{
    Field("name", &Rack::name).required(),
    Field("row", &Rack::row),
    Field("fittings", &Rack::fittings),
    Field("origin", &Rack::origin),
    Field("", &Rack::power),
    Field("due", &Rack::due),
    Field("hall", &Rack::hall),
};

template <>
inline constexpr auto fieldsOf<Domain> = std::tuple{
    Field("name", &Domain::name),
    Field("origin", &Domain::origin),
};

template <>
inline constexpr auto fieldsOf<Resources> = std::tuple{
    Field("pods", &Resources::pods).required(),
    Field("gpus", &Resources::gpus).required(),
    Field("milli_cpus", &Resources::milliCpus).required(),
    Field("mebibytes", &Resources::mebibytes).required(),
};
template <>
inline constexpr bool isPositional<Resources> = true;

template <>
inline constexpr auto fieldsOf<KubeNode> = std::tuple{
    Field("name", &KubeNode::name).required(),
    Field("uid", &KubeNode::uid),
    Field("labels", &KubeNode::labels),
    Field("allocatable", &KubeNode::allocatable).required(),
    Field("taints", &KubeNode::taints),
    Field("claims_gpus", &KubeNode::claimsGpus),
    Field("origin", &KubeNode::origin),
    Field("gpu_resource", &KubeNode::gpuResource),
    Field("divided_gpus", &KubeNode::dividedGpus).within(0, mostParts),
    Field("offers_shares", &KubeNode::offersShares),
    Field("tainted_gpus", &KubeNode::taintedGpus),
    Field("shares", &KubeNode::shares).within(0, largestFigure),
};

template <>
inline constexpr auto fieldsOf<TypedGpus> = std::tuple{
    Field("type", &TypedGpus::type).required(),
    Field("count", &TypedGpus::count).required().within(0, mostParts),
};
template <>
inline constexpr bool isPositional<TypedGpus> = true;

template <>
inline constexpr auto fieldsOf<SlurmNode> = std::tuple{
    Field("cpus", &SlurmNode::cpus).within(0, largestFigure),
    Field("threads", &SlurmNode::threads).within(1, mostParts),
    Field("mebibytes", &SlurmNode::mebibytes),
    Field("weight", &SlurmNode::weight).required(),
    Field("features", &SlurmNode::features),
    Field("gpus", &SlurmNode::gpus),
    Field("binds_gpus", &SlurmNode::bindsGpus),
    Field("other_gres", &SlurmNode::otherGres),
};

/// Each origin stands after the facts that it vouches for.
template <>
inline constexpr auto fieldsOf<Node> = std::tuple{
    Field("name", &Node::name).required(),
    Field("instance_id", &Node::instanceId),
    Field("hardware", &Node::hardware),
    Field("labels", &Node::labels),
    Field("kubernetes", &Node::kube),
    Field("origin", &Node::origin),
    Field("rack", &Node::rack),
    Field("unit", &Node::rackUnit).within(0, tallestRack),
    Field("height_units", &Node::heightUnits).within(0, tallestRack),
    Field("rack_origin", &Node::rackOrigin),
    Field("domain", &Node::domain),
    Field("sub_domain", &Node::subDomain),
    Field("domain_origin", &Node::domainOrigin),
    Field("slurmd_version", &Node::slurmdVersion),
    Field("slurmd_version_origin", &Node::slurmdVersionOrigin),
    Field("role", &Node::role),
    Field("role_origin", &Node::roleOrigin),
    Field("slurm", &Node::slurm),
    Field("slurm_origin", &Node::slurmOrigin),
};

template <>
inline constexpr auto fieldsOf<Switch> = std::tuple{
    Field("guid", &Switch::guid).required(),
    Field("name", &Switch::name).required(),
    Field("description", &Switch::description),
    Field("ports", &Switch::ports).within(0, largestPort),
    Field("port_names", &Switch::portNames),
    Field("origin", &Switch::origin),
    Field("due", &Switch::due),
    Field("part", &Switch::part),
};

template <>
inline constexpr auto fieldsOf<Adapter> = std::tuple{
    Field("guid", &Adapter::guid).required(),
    Field("label", &Adapter::label),
    Field("node", &Adapter::node),
    Field("kind", &Adapter::kind),
    Field("origin", &Adapter::origin),
};

/// Files have a cable, and a topology of Slurm, as text.
template <>
inline constexpr auto fieldsOf<Cable> = std::tuple{
    Field("source", &Cable::source),
    Field("state_source", &Cable::stateSource),
};

template <>
inline constexpr auto fieldsOf<SlurmTopology> = std::tuple{
    Field("origin", &SlurmTopology::origin),
};

template <>
inline constexpr auto fieldsOf<PlannedCable::End> = std::tuple{
    Field("device", &PlannedCable::End::device).required(),
    Field("port", &PlannedCable::End::port).required(),
    Field("is_host", &PlannedCable::End::isHost).required(),
};
template <>
inline constexpr bool isPositional<PlannedCable::End> = true;

template <>
inline constexpr auto fieldsOf<PlannedCable> = std::tuple{
    Field("from", &PlannedCable::from).required(),
    Field("to", &PlannedCable::to).required(),
    Field("line", &PlannedCable::line),
    Field("source", &PlannedCable::source).required(),
};

template <>
inline constexpr auto fieldsOf<NameTable> = std::tuple{
    Field("source", &NameTable::source).required(),
    Field("fallback", &NameTable::isFallback),
    Field("guids", &NameTable::byGuid),
    Field("instances", &NameTable::byInstanceId),
    Field("hosts", &NameTable::byHost),
};

template <>
inline constexpr auto fieldsOf<LogicalSwitch> = std::tuple{
    Field("name", &LogicalSwitch::name),         Field("nodes", &LogicalSwitch::nodes),
    Field("children", &LogicalSwitch::children), Field("link_speed", &LogicalSwitch::linkSpeed),
    Field("origin", &LogicalSwitch::origin),
};

template <>
inline constexpr auto fieldsOf<Partition> = std::tuple{
    Field("name", &Partition::name),
    Field("topology", &Partition::topology),
    Field("default", &Partition::isDefault),
    Field("stopped", &Partition::startsJobs).inverted(),
    Field("closed", &Partition::acceptsJobs).inverted(),
    Field("state_unknown", &Partition::knowsState).inverted(),
    Field("name_cut", &Partition::isNameCut),
    Field("min_nodes", &Partition::minNodes),
    Field("max_nodes", &Partition::maxNodes),
    Field("max_minutes", &Partition::maxMinutes),
    Field("exclusive_topo", &Partition::isExclusiveByTopology),
    Field("settings", &Partition::settings),
    Field("origin", &Partition::origin),
    Field("nodes", &Partition::nodes),
};

template <>
inline constexpr auto fieldsOf<NodePlaces> = std::tuple{
    Field("places", &NodePlaces::places).required(),
    Field("origin", &NodePlaces::origin),
    Field("nodes", &NodePlaces::nodes),
};

template <>
inline constexpr auto fieldsOf<SlurmSetup> = std::tuple{
    Field("release", &SlurmSetup::release),        Field("plugin", &SlurmSetup::plugin),
    Field("topologies", &SlurmSetup::topologies),  Field("set_aside", &SlurmSetup::isSetAside),
    Field("partitions", &SlurmSetup::partitions),  Field("nodes", &SlurmSetup::nodes),
    Field("node_places", &SlurmSetup::nodePlaces), Field("settings", &SlurmSetup::settings),
};

template <>
inline constexpr auto fieldsOf<LabelKeys> = std::tuple{
    Field("fabric", &LabelKeys::fabric),
    Field("domain", &LabelKeys::domain),
};

template <>
inline constexpr auto fieldsOf<SlurmPod> = std::tuple{
    Field("namespace", &SlurmPod::space),
    Field("node", &SlurmPod::node).required(),
    Field("slurm_name", &SlurmPod::slurmName).required(),
    Field("labels", &SlurmPod::labels),
    Field("origin", &SlurmPod::origin),
    Field("node_set", &SlurmPod::nodeSet),
};

template <>
inline constexpr auto fieldsOf<LevelList> = std::tuple{
    Field("scheduler", &LevelList::policy).required(),
    Field("name", &LevelList::name),
    Field("keys", &LevelList::keys),
    Field("origin", &LevelList::origin),
    Field("aliases", &LevelList::aliases),
};

template <>
inline constexpr auto fieldsOf<Flavor> = std::tuple{
    Field("name", &Flavor::name),         Field("node_labels", &Flavor::nodeLabels),
    Field("taints", &Flavor::taints),     Field("tolerations", &Flavor::tolerations),
    Field("topology", &Flavor::topology), Field("origin", &Flavor::origin),
};

template <>
inline constexpr auto fieldsOf<Quota> = std::tuple{
    Field("group", &Quota::group).within(0, largestFigure),
    Field("flavor", &Quota::flavor),
    Field("resource", &Quota::resource),
    Field("nominal", &Quota::nominal),
    Field("unlisted_use", &Quota::unlistedUse),
    Field("unlent", &Quota::unlent),
    Field("limits_borrowing", &Quota::limitsBorrowing),
    Field("borrowing_limit", &Quota::borrowingLimit),
};

template <>
inline constexpr auto fieldsOf<ClusterQueue> = std::tuple{
    Field("name", &ClusterQueue::name),
    Field("quotas", &ClusterQueue::quotas),
    Field("cohort", &ClusterQueue::cohort),
    Field("stopped", &ClusterQueue::isStopped),
    Field("preempts", &ClusterQueue::preempts),
    Field("strict_fifo", &ClusterQueue::isStrictFifo),
    Field("selects_namespaces", &ClusterQueue::selectsNamespaces),
    Field("names_namespaces", &ClusterQueue::namesNamespaces),
    Field("namespaces", &ClusterQueue::namespaces),
    Field("checks", &ClusterQueue::checks),
    Field("origin", &ClusterQueue::origin),
};

template <>
inline constexpr auto fieldsOf<LocalQueue> = std::tuple{
    Field("namespace", &LocalQueue::space),
    Field("name", &LocalQueue::name),
    Field("cluster_queue", &LocalQueue::clusterQueue),
    Field("stopped", &LocalQueue::isStopped),
    Field("origin", &LocalQueue::origin),
};

template <>
inline constexpr auto fieldsOf<QuotaUse> = std::tuple{
    Field("queue", &QuotaUse::queue),
    Field("flavor", &QuotaUse::flavor),
    Field("resource", &QuotaUse::resource),
    Field("amount", &QuotaUse::amount),
};

template <>
inline constexpr auto fieldsOf<KubernetesSetup> = std::tuple{
    Field("label_keys", &KubernetesSetup::chosenKeys),        Field("slurm_pods", &KubernetesSetup::slurmPods),
    Field("level_lists", &KubernetesSetup::levelLists),       Field("flavors", &KubernetesSetup::flavors),
    Field("cluster_queues", &KubernetesSetup::clusterQueues), Field("local_queues", &KubernetesSetup::localQueues),
};

template <>
inline constexpr auto fieldsOf<Topology> = std::tuple{
    Field("sources", &Topology::sources).required(),
    Field("hardware", &Topology::hardware),
    Field("racks", &Topology::racks),
    Field("domains", &Topology::domains),
    Field("domains_are_blocks", &Topology::domainsAreBlocks),
    Field("block_sizes", &Topology::blockSizes),
    Field("slurm", &Topology::slurm),
    Field("", &Topology::kubernetes),
    Field("nodes", &Topology::nodes),
    Field("switches", &Topology::switches),
    Field("adapters", &Topology::adapters),
    Field("cables", &Topology::cables),
    Field("planned_cables", &Topology::plannedCables),
    Field("name_tables", &Topology::nameTables),
    Field("scheduling_switch", &Topology::schedulingSwitch),
    Field("follows_node_list", &Topology::followsNodeList),
    Field("stated_switches", &Topology::logicalSwitches),
};

template <>
inline constexpr auto fieldsOf<Holding> = std::tuple{
    Field("node", &Holding::node).required(),
    Field("takes", &Holding::resources).required(),
    Field("ending", &Holding::isEnding),
    Field("divided_gpus", &Holding::dividedGpus).within(0, mostParts),
    Field("shares", &Holding::shares).within(0, largestFigure),
};

template <>
inline constexpr auto fieldsOf<PodLoad> = std::tuple{
    Field("source", &PodLoad::source).required(),
    Field("holdings", &PodLoad::holdings),
    Field("quota_uses", &PodLoad::quotaUses),
};

template <>
inline constexpr auto fieldsOf<Job> = std::tuple{
    Field("name", &Job::name),
    Field("user", &Job::user),
    Field("flags", &Job::options),
    Field("nodes", &Job::nodes),
    Field("pinned", &Job::pinned),
    Field("id", &Job::id),
    Field("source", &Job::source),
    Field("unmovable", &Job::isMovable).inverted(),
    Field("holdings", &Job::holdings),
    Field("account", &Job::account),
    Field("submitted", &Job::submitted),
    Field("started", &Job::started),
    Field("priority", &Job::priority),
    Field("partition_cut", &Job::isPartitionCut),
    Field("reason", &Job::reason),
    Field("ends", &Job::ends),
    Field("holdings_guessed", &Job::guessesHoldings),
    Field("quota_uses", &Job::quotaUses),
    Field("traffic", &Job::traffic),
    Field("later_tasks", &Job::laterTasks).within(0, Job::mostTasks),
};

template <>
inline constexpr auto fieldsOf<NodeReport> = std::tuple{
    Field("state", &NodeReport::state), Field("reason", &NodeReport::reason), Field("busy", &NodeReport::isBusy),
    Field("down", &NodeReport::isDown), Field("source", &NodeReport::source), Field("nodes", &NodeReport::nodes),
};

template <>
inline constexpr auto fieldsOf<Reservation> = std::tuple{
    Field("name", &Reservation::name),
    Field("start", &Reservation::start).required(),
    Field("end", &Reservation::end).required(),
    Field("flags", &Reservation::flags),
    Field("partition", &Reservation::partition),
    Field("owners", &Reservation::owners),
    Field("source", &Reservation::source),
    Field("nodes", &Reservation::nodes),
    Field("cores_only", &Reservation::isOfCores),
    Field("zone", &Reservation::zone),
};

template <>
inline constexpr auto fieldsOf<Outage> = std::tuple{
    Field("switch", &Outage::device).required(),
    Field("port", &Outage::port).within(0, largestPort),
    Field("failed", &Outage::isFailed),
};

template <>
inline constexpr auto fieldsOf<SiteEdit> = std::tuple{
    Field("kind", &SiteEdit::kind).required(),
    Field("name", &SiteEdit::name),
    Field("time", &SiteEdit::time),
    Field("budget_watts", &SiteEdit::budgetWatts),
    Field("node_watts", &SiteEdit::nodeWatts),
    Field("nodes", &SiteEdit::nodes),
    Field("addition", &SiteEdit::addition),
    Field("replaced_switches", &SiteEdit::replacedSwitches),
    Field("moved_cables", &SiteEdit::movedCables),
};

template <>
inline constexpr auto fieldsOf<Hall> = std::tuple{
    Field("name", &Hall::name),
    Field("kilowatts", &Hall::kilowatts).within(0, Hall::mostKilowatts),
    Field("rows", &Hall::rows).within(0, Hall::mostRows),
    Field("racks_per_row", &Hall::racksPerRow).within(0, Hall::mostRows),
};

template <>
inline constexpr auto fieldsOf<RackMove> = std::tuple{
    Field("rack", &RackMove::rack).required(),
    Field("hall", &RackMove::hall),
    Field("row", &RackMove::row).within(0, largestFigure),
    Field("slot", &RackMove::slot).within(0, largestFigure),
};

template <>
inline constexpr auto fieldsOf<SitePlan> = std::tuple{
    Field("halls", &SitePlan::halls),
    Field("moves", &SitePlan::moves),
    Field("overhead_percent", &SitePlan::overheadPercent).within(0, 100),
    Field("spare_percent", &SitePlan::sparePercent).within(0, 100),
    Field("fibre_only", &SitePlan::usesCopper).inverted(),
};

template <>
inline constexpr auto fieldsOf<Scenario> = std::tuple{
    Field("name", &Scenario::name),
    Field("as_exported", &Scenario::previewsAsExported),
    Field("jobs", &Scenario::jobs),
    Field("pod_loads", &Scenario::podLoads),
    Field("reports", &Scenario::reports),
    Field("outages", &Scenario::outages),
    Field("edits", &Scenario::edits),
    Field("down", &Scenario::down),
    Field("busy", &Scenario::busy),
    Field("state_listings", &Scenario::stateListings),
    Field("reservations", &Scenario::reservations),
    Field("slurm_loads", &Scenario::slurmLoads),
    Field("unlisted_shares", &Scenario::unlistedShares),
    Field("site", &Scenario::site),
};

} // namespace rackwright
