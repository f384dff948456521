// Why a gang waits and what its preview assumes, in a planner's words.

#include "core/base/quantity.h"
#include "core/kubernetes/accelerators.h"
#include "core/kubernetes/queuerules.h"
#include "core/model/kubesyntax.h"
#include "core/model/labels.h"
#include "core/placement/gangscheduler.h"

namespace rackwright {
namespace {

int roomOn(const GangScene& scene, NodeId node)
{
    return scene.free[node].roomFor(scene.request.each);
}

bool isInFlavor(const GangScene& scene, const Labels& labels)
{
    return scene.flavor == nullptr || kube::selects(scene.flavor->nodeLabels, labels);
}

/// The pods that each domain really takes, in whole slices from their level upwards.
Table<kube::PlaceId, qint64> countRooms(const GangScene& scene)
{
    const kube::LevelTree& tree = scene.tree;
    const std::vector<SliceLayer> layers = scene.request.sliceLayers();
    Table<kube::PlaceId, qint64> rooms(tree.places.size());
    for (const NodeId node : tree.nodes) {
        rooms[tree.placeOfNode[node]] += scene.usable.contains(node) ? roomOn(scene, node) : 0;
    }
    for (kube::PlaceId id(tree.places.size() - 1); id != kube::LevelTree::root; --id.index) {
        for (const SliceLayer& layer : layers) {
            rooms[id] -= tree.keys[tree.places[id].level] == layer.level ? rooms[id] % layer.size : 0;
        }
        rooms[tree.places[id].parent] += rooms[id];
    }
    return rooms;
}

QString describeShortage(const GangScene& scene)
{
    const GangRequest& request = scene.request;
    const kube::LevelTree& tree = scene.tree;
    const Table<kube::PlaceId, qint64> rooms = countRooms(scene);
    QString wanted = quantity::pods(request.pods);
    if (request.sliceSize > 0) {
        wanted = Tr::tr("%1, in slices of %2 that each stay within one %3,")
                     .arg(wanted, QString::number(request.sliceSize), levelName(request.sliceLevel));
    }
    for (const SliceLayer& layer : request.innerSlices) {
        wanted = Tr::tr("%1 divided into slices of %2 within one %3,")
                     .arg(wanted, QString::number(layer.size), levelName(layer.level));
    }
    if (request.required.isEmpty() || tree.nodes.empty()) {
        return Tr::tr("It needs room for %1 and the cluster has room for %2.")
            .arg(wanted, quantity::number(rooms[kube::LevelTree::root]));
    }
    std::vector<kube::PlaceId> places = tree.byLevel[tree.levelOf(request.required)];
    std::ranges::stable_sort(places, std::greater(), [&rooms](kube::PlaceId place) { return rooms[place]; });
    const QString text = Tr::tr("It needs room for %1 in one %2. The roomiest, %3, has room for %4.")
                             .arg(wanted, levelName(request.required),
                                  excerpt(tree.places[places.front()].value, kube::longestLabelValue),
                                  quantity::number(rooms[places.front()]));
    return places.size() < 2
               ? text
               : text + u' ' + Tr::tr("The next has room for %1.").arg(quantity::number(rooms[places[1]]));
}

/// Empty unless CPUs, memory or pod slots are what keeps it off nodes.
QString describeOtherLimits(const GangScene& scene)
{
    const NodeList usable = scene.usable.toList();
    const auto limited = std::ranges::count_if(usable, [&scene](NodeId node) {
        return scene.request.each.gpus > 0 && roomOn(scene, node) < scene.free[node].gpus / scene.request.each.gpus;
    });
    return limited == 0 ? QString()
                        : Tr::tr("On %1, CPUs, memory or pod slots run out before GPUs do.")
                              .arg(quantity::nodes(static_cast<int>(limited)));
}

} // namespace

QStringList GangScheduler::describeLeftOut(const GangScene& scene, const PodRoom& room) const
{
    QMap<QString, int> causes;
    for (const NodeId node : m_members.toList()) {
        if (roomOn(scene, node) == 0 || !isInFlavor(scene, m_labels[node])) {
            continue;
        }
        if (room.down.contains(node)) {
            ++causes[Tr::tr("cordoned or not Ready")];
        } else if (const Taint* taint = obstacleOn(node, scene.request)) {
            ++causes[Tr::tr("tainted %1").arg(excerpt(taint->key))];
        } else if (!kube::selects(scene.request.selector, m_labels[node])) {
            ++causes[Tr::tr("not selected")];
        } else if (!scene.tree.placeOfNode[node]) {
            const auto lacking = std::ranges::find_if(
                scene.tree.keys, [&](const QString& key) { return !m_labels[node].contains(key); });
            ++causes[Tr::tr("without the label %1").arg(*lacking)];
        }
    }
    QStringList parts;
    for (const auto& [cause, count] : causes.asKeyValueRange()) {
        parts.push_back(quantity::nodes(count) + u' ' + cause);
    }
    return parts;
}

QStringList GangScheduler::describeGpusLeftOut(const GangRequest& request) const
{
    QMap<QString, int> causes;
    for (const Node& node : m_topology.nodes) {
        if (node.kube == nullptr || request.each.gpus == 0) {
            continue;
        }
        if (node.kube->dividedGpus > 0 && (!node.kube->offersShares || node.kube->allocatable.gpus > 0)) {
            causes[Tr::tr("handed out in parts")] += node.kube->dividedGpus;
        }
        if (const QStringView resource = kube::gpuResourceOf(node.kube.get());
            resource != request.gpuResourceName() && node.kube->allocatable.gpus > 0) {
            causes[Tr::tr("offered as %1").arg(excerpt(resource))] += static_cast<int>(node.kube->allocatable.gpus);
        }
        for (const std::vector<Taint>& taints : node.kube->taintedGpus) {
            if (!request.toleratesGpu(taints)) {
                ++causes[Tr::tr("tainted %1").arg(excerpt(taints.front().key))];
            }
        }
    }
    QStringList parts;
    for (const auto& [cause, count] : causes.asKeyValueRange()) {
        parts.push_back(quantity::gpus(count) + u' ' + cause);
    }
    return parts;
}

QString GangScheduler::explain(const GangScene& scene, const PodRoom& room, std::optional<int> bound) const
{
    const GangRequest& request = scene.request;
    NodeList nodes = m_members.toList();
    std::erase_if(nodes, [&](NodeId node) { return !isInFlavor(scene, m_labels[node]); });
    if (nodes.empty() && scene.flavor != nullptr) {
        return Tr::tr("No node has the labels %1.").arg(kube::selectorText(scene.flavor->nodeLabels));
    }
    qint64 mostGpus = 0;
    for (const NodeId node : nodes) {
        mostGpus = std::max(mostGpus, gpusFor(request, node));
    }
    QStringList sentences;
    QStringList leftOut = describeGpusLeftOut(request);
    if (request.each.gpus > mostGpus) {
        sentences = {Tr::tr("A pod needs %1, and no node has more than %2.")
                         .arg(quantity::gpus(static_cast<int>(request.each.gpus)), quantity::number(mostGpus))};
    } else {
        leftOut = describeLeftOut(scene, room) + leftOut;
        sentences = {
            bound
                ? Tr::tr(
                      "Kueue would admit it, because Kueue adds up the free resources of all nodes in each %1, but only %2 of its %3 would find a node.")
                      .arg(levelName(scene.tree.keys.constLast()), quantity::number(*bound),
                           quantity::pods(request.pods))
                : describeShortage(scene),
            describeOtherLimits(scene)};
    }
    sentences.push_back(leftOut.isEmpty() ? QString() : Tr::tr("Not counted: %1.").arg(leftOut.join(u", ")));
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

QStringList GangScheduler::caveatsOf(const GangRequest& given) const
{
    const GangRequest request = resolve(given);
    const kube::QueueRules rules(m_topology, request);
    QStringList caveats = rules.caveats();
    if (!request.policy) {
        caveats.push_back(Tr::tr("Neither Kueue nor KAI queues it, so it is previewed as Kueue would place it."));
    }
    const bool knowsFlavors = !rules.flavors().empty() && !m_topology.kubernetes.flavors.empty();
    if (!request.isKai() && m_mixesProducts && !knowsFlavors
        && !request.selector.contains(labels::product.toString())) {
        caveats.push_back(Tr::tr(
            "No source gives Kueue's flavors, so one is assumed to cover all kinds of GPU; add them, or choose a kind with --selector nvidia.com/gpu.product=NAME."));
    }
    if (m_assumesLabels) {
        caveats.push_back(Tr::tr("This assumes the node labels that would be exported."));
    }
    if (!request.isKai() && levelsOf(request).constLast() != labels::hostname) {
        caveats.push_back(Tr::tr(
            "Kueue picks only the domains, because the host name is not a topology level; the preview fills their nodes in name order."));
    }
    if (!request.isKai() && request.each.gpus > 0 && std::ranges::any_of(m_topology.nodes, [](const Node& node) {
            return node.kube != nullptr && node.kube->claimsGpus;
        })) {
        caveats.push_back(
            Tr::tr("DRA devices are counted as if they were nvidia.com/gpu; Kueue itself may not count them."));
    }
    const kube::LevelTree& tree = treeOf(levelsOf(request));
    if (const auto unknown = std::ranges::find_if(tree.places,
                                                  [](const kube::Place& place) {
                                                      return place.nodeCount > 1 && !place.value.isEmpty()
                                                             && kube::isPlaceholder(place.value);
                                                  });
        unknown != tree.places.end()) {
        caveats.push_back(
            Tr::tr(
                "The scheduler treats nodes with %1=%2 as neighbours, although their place in the topology is unknown.")
                .arg(tree.keys[unknown->level], unknown->value));
    }
    return caveats;
}

} // namespace rackwright
