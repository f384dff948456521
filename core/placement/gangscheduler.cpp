#include "core/placement/gangscheduler.h"

#include "core/kubernetes/accelerators.h"
#include "core/kubernetes/families.h"
#include "core/model/kubesyntax.h"
#include "core/model/labels.h"
#include "core/placement/gangflavors.h"

namespace rackwright {
namespace {

/// The levels that a request names; some may be empty.
QStringList levelsNamedBy(const GangRequest& request)
{
    QStringList keys{request.required, request.preferred};
    std::ranges::transform(request.sliceLayers(), std::back_inserter(keys), &SliceLayer::level);
    return keys;
}

QString innerSlicesFault(const GangRequest& request, const QStringList& levels)
{
    constexpr int mostLayers = 3;
    const std::vector<SliceLayer> layers = request.sliceLayers();
    if (layers.size() > 1 && request.isKai()) {
        return Tr::tr("KAI takes only one layer of slices.");
    }
    if (countOf(layers) > mostLayers) {
        return Tr::tr("Kueue takes at most %1 layers of slices.").arg(mostLayers);
    }
    for (std::size_t index = 1; index < layers.size(); ++index) {
        const SliceLayer& outer = layers[index - 1];
        const SliceLayer& inner = layers[index];
        if (levels.indexOf(inner.level) <= levels.indexOf(outer.level)) {
            return Tr::tr("Each layer of slices must lie below the one before it, and %1 does not lie below %2.")
                .arg(inner.level, outer.level);
        }
        if (inner.size <= 0 || outer.size % inner.size != 0) {
            return Tr::tr("A slice of %1 cannot be divided into slices of %2.").arg(outer.size).arg(inner.size);
        }
    }
    return {};
}

/// Those of another kind, and those with a taint that it does not tolerate.
qint64 gpusBarredOn(const KubeNode* kube, const GangRequest& request)
{
    if (kube::gpuResourceOf(kube) != request.gpuResourceName()) {
        return unlimitedResource;
    }
    return kube == nullptr ? 0 : std::ranges::count_if(kube->taintedGpus, [&request](const std::vector<Taint>& taints) {
        return !request.toleratesGpu(taints);
    });
}

/// Each replica or part is taken to lie on another GPU.
Holding holdingOn(const Topology& topology, NodeId node, const Resources& asked)
{
    Holding holding{node, asked};
    if (const KubeNode* kube = topology.nodes[node].kube.get(); kube != nullptr && kube->shares > 0) {
        holding.shares = static_cast<int>(asked.gpus);
        holding.resources.gpus = std::min(asked.gpus, kube->allocatable.gpus);
        holding.dividedGpus = kube->allocatable.gpus == 0 ? std::min(holding.shares, kube->dividedGpus) : 0;
    }
    return holding;
}

/// NVIDIA's wherever it occurs, else the one that has most GPUs.
QString usualGpuResource(const Topology& topology, const NodeSet& members)
{
    std::map<QString, qint64> gpus{{QString(), 0}};
    for (const NodeId node : members.toList()) {
        const KubeNode* kube = topology.nodes[node].kube.get();
        gpus[kube != nullptr ? kube->gpuResource : QString()] += schedulableOf(topology, node).gpus;
    }
    return gpus[QString()] > 0
               ? QString()
               : std::ranges::max_element(gpus, {}, [](const auto& kind) { return kind.second; })->first;
}

} // namespace

Resources allocatableOf(const Topology& topology, NodeId node)
{
    constexpr qint64 usualPodLimit = 110;
    if (topology.nodes[node].kube != nullptr) {
        return topology.nodes[node].kube->allocatable;
    }
    const Hardware* hardware = topology.hardwareOf(node);
    const auto known = [](qint64 amount) { return amount > 0 ? amount : unlimitedResource; };
    return hardware == nullptr ? Resources{usualPodLimit, 0, unlimitedResource, unlimitedResource}
                               : Resources{usualPodLimit, hardware->gpus, known(qint64{1000} * hardware->cores),
                                           static_cast<double>(known(qint64{1024} * hardware->memoryGb))};
}

Resources schedulableOf(const Topology& topology, NodeId node)
{
    const KubeNode* kube = topology.nodes[node].kube.get();
    Resources offered = allocatableOf(topology, node);
    offered.gpus = kube != nullptr && kube->shares > 0 ? kube->shares : offered.gpus;
    return offered;
}

GangScheduler::GangScheduler(const Topology& topology, const Hierarchy& hierarchy)
    : m_topology(topology)
    , m_members(topology.nodes.size())
    , m_byName(NodeSet::all(topology.nodes.size()).toList())
    , m_nameOrder(topology.nodes.size())
{
    const kube::LabelFamily family = kube::familyOf(topology, topology.kubernetes.chosenKeys);
    const kube::LabelOptions options{{family.fabric, family.domainKeys.value(0)}};
    const bool isUnlabelled = family.fabric.isEmpty() && family.domainKeys.isEmpty();
    const bool hasKubernetes = topology.hasKubernetes();
    Table<NodeId, QString> names;
    int tiers = countOf(family.fabric);
    for (const NodeId id : topology.nodes.ids()) {
        const Node& node = topology.nodes[id];
        names.add(kube::nameOf(node));
        m_labels.add(node.kube != nullptr ? node.kube->labels : Labels{{labels::hostname.toString(), names[id]}});
        if (node.kube == nullptr && hasKubernetes && topology.sources[node.origin.source].kind != &plannedKind) {
            continue;
        }
        m_members.insert(id);
        if (node.kube == nullptr || isUnlabelled || topology.slurm.isSetAside
            || node.domainOrigin.certainty == Certainty::Edited) {
            const kube::NodePlace place = kube::placeOf(topology, hierarchy, id, options);
            const Labels earlier = m_labels[id];
            m_labels[id].insert(kube::labelsFor(place, options));
            m_assumesLabels = m_assumesLabels || m_labels[id] != earlier;
            tiers = std::max(tiers, countOf(place.tiers));
        }
    }
    std::ranges::sort(m_byName, {}, [&names](NodeId node) { return QStringView(names[node]); });
    for (int index = 0; index < countOf(m_byName); ++index) {
        m_nameOrder[m_byName[index]] = index;
    }
    QSet<QString> products{QString()};
    for (const Labels& each : m_labels) {
        products.insert(each.value(labels::product.toString()));
    }
    m_mixesProducts = products.size() > 2;
    m_gpuResource = usualGpuResource(topology, m_members);
    QStringList fabric;
    for (int tier = 0; tier < tiers; ++tier) {
        fabric.push_back(options.tierKey(tier));
    }
    m_domainKey = options.domainKey();
    m_levels = kube::arrangeLevels(
        m_labels, fabric, {m_domainKey, family.subDomain.isEmpty() ? labels::subDomain.toString() : family.subDomain});
}

const LevelList* GangScheduler::levelListOf(const GangRequest& request) const
{
    const std::vector<LevelList>& lists = m_topology.kubernetes.levelLists;
    const QStringList named = levelsNamedBy(request);
    const auto found = std::ranges::find_if(lists, [&](const LevelList& list) {
        const auto isAmong = [&list](const QString& level) {
            return level.isEmpty() || list.keys.contains(list.keyOf(level));
        };
        const auto keyOf = [&list](const QString& level) { return list.keyOf(level); };
        return list.policy == request.policy.value_or(GangPolicy::Kueue)
               && (request.levels.isEmpty() || std::ranges::equal(request.levels, list.keys, {}, keyOf))
               && std::ranges::all_of(named, isAmong);
    });
    return found == lists.end() ? nullptr : &*found;
}

GangRequest GangScheduler::resolve(GangRequest request) const
{
    if (const LevelList* list = levelListOf(request)) {
        for (QString* level : {&request.required, &request.preferred, &request.sliceLevel}) {
            *level = list->keyOf(*level);
        }
        // So that it is not taken for another Topology that has these keys too.
        request.levels = request.levels.isEmpty() && levelListOf(request) == list ? QStringList() : list->keys;
    }
    request.gpuResource = request.gpuResource.isEmpty() ? m_gpuResource : request.gpuResource;
    return request;
}

qint64 GangScheduler::gpusFor(const GangRequest& request, NodeId node) const
{
    return kube::gpuResourceOf(m_topology.nodes[node].kube.get()) == request.gpuResourceName()
               ? schedulableOf(m_topology, node).gpus
               : 0;
}

QStringList GangScheduler::levelsOf(const GangRequest& request) const
{
    if (const LevelList* list = levelListOf(request)) {
        return list->keys;
    }
    return request.levels.isEmpty() ? m_levels : request.levels;
}

const kube::LevelTree& GangScheduler::treeOf(const QStringList& levels) const
{
    const std::scoped_lock lock(m_treesMutex);
    return m_trees.try_emplace(levels, m_labels, m_byName, levels).first->second;
}

const Taint* GangScheduler::obstacleOn(NodeId node, const GangRequest& request) const
{
    if (const KubeNode* kube = m_topology.nodes[node].kube.get()) {
        const auto found =
            std::ranges::find_if(kube->taints, [&request](const Taint& taint) { return !request.tolerates(taint); });
        return found == kube->taints.end() ? nullptr : &*found;
    }
    return nullptr;
}

GangScene GangScheduler::sceneOf(const GangRequest& request, const PodRoom& room, const NodeList& within,
                                 const Flavor* flavor) const
{
    const int count = m_topology.nodes.size();
    const NodeSet allowed = within.empty() ? m_members : m_members.without(m_members.without(NodeSet(count, within)));
    GangScene scene{request, treeOf(levelsOf(request)),  m_nameOrder, room.free,
                    allowed, allowed.without(room.down), flavor};
    // Kueue knows of taints only where each of its last domains is one node. KAI meets them when it binds.
    const bool seesNodes = scene.tree.keys.constLast() == labels::hostname;
    for (const NodeId node : m_topology.nodes.ids()) {
        const bool isBarred = obstacleOn(node, request) != nullptr || !kube::selects(request.selector, m_labels[node]);
        const bool isOutside = flavor != nullptr && !kube::selects(flavor->nodeLabels, m_labels[node]);
        if (isBarred || isOutside) {
            scene.usable.erase(node);
        }
        if (request.isKai()) {
            scene.free[node] += room.ending[node];
        } else if (room.down.contains(node) || isOutside || (isBarred && seesNodes)) {
            scene.counted.erase(node);
        }
        scene.free[node] -= {.gpus = gpusBarredOn(m_topology.nodes[node].kube.get(), request)};
    }
    return scene;
}

QString GangScheduler::faultOf(const GangRequest& request) const
{
    const QStringList levels = levelsOf(request);
    for (const QString& key : levelsNamedBy(request)) {
        if (!key.isEmpty() && !levels.contains(key)) {
            return Tr::tr("%1 is not a level of the topology, which has %2.").arg(key, levels.join(u", "));
        }
    }
    const qsizetype required = levels.indexOf(request.required);
    const qsizetype preferred = levels.indexOf(request.preferred);
    if (required >= 0 && preferred >= 0 && !request.isKai()) {
        return Tr::tr("Kueue takes a required level or a preferred one, but not both.");
    }
    if (preferred >= 0 && preferred < required) {
        return Tr::tr("The preferred level lies above the required one; choose a lower preferred level.");
    }
    if (request.sliceSize > 0
        && levels.indexOf(request.sliceLevel) < (request.isKai() ? required : std::max(required, preferred))) {
        return Tr::tr("The slice level lies above the job's own level; choose a lower slice level.");
    }
    if (request.sliceSize > 0 && request.pods % request.sliceSize != 0) {
        return Tr::tr("The pod count, %1, is not a multiple of the slice size, %2.")
            .arg(request.pods)
            .arg(request.sliceSize);
    }
    return innerSlicesFault(request, levels);
}

std::vector<QuotaUse> GangScheduler::quotaUsesOf(const GangRequest& given, const std::vector<Holding>& holdings) const
{
    if (m_topology.kubernetes.clusterQueues.empty() || holdings.empty()) {
        return {};
    }
    std::vector<Labels> nodes;
    std::ranges::transform(holdings, std::back_inserter(nodes),
                           [this](const Holding& holding) { return m_labels[holding.node]; });
    const GangRequest request = resolve(given);
    return kube::QueueRules(m_topology, request).quotaChoicesOn(nodes);
}

bool GangScheduler::starts(const GangRequest& given, const PodRoom& room) const
{
    const GangRequest request = resolve(given);
    return faultOf(request).isEmpty() && !FlavorSearch(*this, request, room, {}).counts().empty();
}

Placement GangScheduler::place(const GangRequest& given, const PodRoom& room, const NodeList& within) const
{
    const GangRequest request = resolve(given);
    if (const QString fault = faultOf(request); !fault.isEmpty()) {
        return {PlacementState::Rejected, {}, fault};
    }
    const FlavorSearch search(*this, request, room, within);
    if (!search.counts().empty()) {
        Placement placement{PlacementState::Placed};
        for (const auto& [node, pods] : search.counts()) {
            if (pods > 0) {
                placement.nodes.push_back(node);
                placement.holdings.push_back(holdingOn(m_topology, node, request.each.times(pods)));
            }
        }
        return placement;
    }
    if (const std::optional<kube::Accelerator> kind = kube::acceleratorOf(request.gpuResource);
        kind && kind->unit != kube::GpuUnit::Whole) {
        return {PlacementState::Unknown,
                {},
                Tr::tr("Its pods ask for %1, and the preview places only whole GPUs.").arg(request.gpuResource)};
    }
    if (room.unknownNodes > 0 && search.hasSearchedNodes()) {
        return {
            PlacementState::Unknown,
            {},
            Tr::tr(
                "The pods could not be listed, so it is unknown which GPUs are free. Get permission to list pods, or count the nodes as free to try the job anyway.")};
    }
    if (!m_topology.gpuCount() && !m_topology.hasKubernetes()) {
        return {PlacementState::Unknown,
                {},
                Tr::tr("No source says how many GPUs the nodes have; add the output of kubectl get nodes -o json.")};
    }
    return {PlacementState::Pending, {}, search.explain()};
}

} // namespace rackwright
