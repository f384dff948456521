#include "core/kubernetes/families.h"

#include "core/base/names.h"
#include "core/model/kubesyntax.h"
#include "core/model/labels.h"

#include <QHash>
#include <QRegularExpression>

namespace rackwright::kube {
namespace {

using KeyCounts = QHash<QString, int>;

QStringList under(const QString& prefix, QStringList names)
{
    for (QString& name : names) {
        name.prepend(prefix + u'/');
    }
    return names;
}

/// The keys that are this prefix and a number, in its order.
QStringList numbered(const KeyCounts& counts, QStringView prefix)
{
    QStringList keys = counts.keys();
    keys.removeIf([prefix](const QString& key) {
        return !key.startsWith(prefix) || key.size() == prefix.size() || trailingNumberStart(key) != prefix.size();
    });
    std::ranges::sort(keys, NameOrder());
    return keys;
}

/// On other shapes, a GKE sub-block is only a group of neighbours.
bool hasNvl72Shape(const Labels& labels)
{
    static const QRegularExpression shape(u"^a4x|gb[23]00"_s, QRegularExpression::CaseInsensitiveOption);
    return std::ranges::any_of(QStringList{u"node.kubernetes.io/instance-type"_s, u"cloud.google.com/gke-accelerator"_s,
                                           labels::product.toString()},
                               [&labels](const QString& key) { return labels.value(key).contains(shape); });
}

/// Of two that place as many nodes, the earlier is taken.
std::vector<LabelFamily> knownFamilies(const Topology& topology, const KeyCounts& counts)
{
    const QString nvidia = u"network.topology.nvidia.com"_s;
    const QString early = u"network.topology.kubernetes.io"_s;
    const QString google = u"cloud.google.com/gce-topology-"_s;
    const QString oracle = u"oci.oraclecloud.com"_s;
    const QStringList coreWeaveTiers{u"leafgroup"_s, u"superpod"_s, u"fabric"_s};
    const QStringList coreWeaveDomain{u"ds.coreweave.com/nvlink.domain"_s};
    const QStringList coreWeaveRack{u"ds.coreweave.com/physical-topology.rack-name"_s, // the number alone is not unique
                                    u"node.coreweave.cloud/rack"_s};
    QStringList amazon = numbered(counts, u"topology.k8s.aws/network-node-layer-");
    std::ranges::reverse(amazon); // layer 1 is the top
    return {
        {u"Topograph"_s,
         numbered(counts, labels::tierPrefix),
         {labels::domain.toString()},
         labels::subDomain.toString()},
        {u"Topograph"_s,
         numbered(counts, u"network.topology.nvidia.com/tier-"),
         {u"xclr.topology.nvidia.com/domain"_s},
         u"xclr.topology.nvidia.com/sub-domain"_s},
        {u"Topograph 0.3"_s, under(nvidia, {u"leaf"_s, u"spine"_s, u"core"_s}), {nvidia + u"/accelerator"_s}},
        {u"Topograph 0.1"_s, under(nvidia, {u"block"_s, u"spine"_s, u"datacenter"_s}), {nvidia + u"/accelerator"_s}},
        {u"Topograph 0.1"_s, under(early, {u"block"_s, u"spine"_s, u"datacenter"_s}), {early + u"/accelerator"_s}},
        {u"GKE"_s,
         {google + u"subblock"_s, google + u"block"_s},
         std::ranges::any_of(topology.nodes, hasNvl72Shape, &Node::allLabels) ? QStringList{google + u"subblock"_s}
                                                                              : QStringList()},
        {u"GKE"_s, under(u"topology.gke.io"_s, {u"rack"_s, u"cluster"_s})},
        {u"EKS"_s, amazon, {u"topology.k8s.aws/ultraserver-id"_s}},
        {u"OKE"_s,
         under(oracle, {u"rdma.local_block_id"_s, u"rdma.network_block_id"_s, u"rdma.hpc_island_id"_s}),
         {oracle + u"/host.gpu_memory_fabric_id"_s},
         {},
         {oracle + u"/host.rack_id"_s}},
        {u"OKE"_s,
         {oracle + u"/host.network_block_id"_s},
         {oracle + u"/host.gpu_memory_fabric_id"_s},
         {},
         {oracle + u"/host.rack_id"_s}},
        {u"Nebius"_s,
         under(u"topology.nebius.com"_s, {u"tier-1"_s, u"tier-2"_s, u"gpu-cluster-id"_s}),
         {u"topology.nebius.com/tier-0"_s}},
        {u"CoreWeave"_s, under(u"backend.coreweave.cloud"_s, coreWeaveTiers), coreWeaveDomain, {}, coreWeaveRack},
        {u"CoreWeave"_s, under(u"ib.coreweave.cloud"_s, coreWeaveTiers), coreWeaveDomain, {}, coreWeaveRack},
        {u"Crusoe"_s, {u"crusoe.ai/pod.id"_s, u"crusoe.ai/ib.partition.id"_s}, {}, {}, {}, true},
    };
}

/// Nodes on a switch count before the number of labels.
std::pair<int, int> coverageOf(const LabelFamily& family, const KeyCounts& counts)
{
    std::pair<int, int> coverage;
    for (const QString& key : family.fabric + family.domainKeys + family.rackKeys) {
        coverage.first = std::max(coverage.first, family.fabric.contains(key) ? counts.value(key) : 0);
        coverage.second += counts.value(key);
    }
    return coverage;
}

} // namespace

QStringList LabelFamily::switchPathOf(const Labels& labels) const
{
    QStringList path;
    for (const QString& key : fabric) {
        path.prepend(placeIn(labels, key));
    }
    return path.removeAll(QString()) > 0 && needsEveryTier ? QStringList() : path;
}

QString LabelFamily::domainOf(const Labels& labels) const
{
    for (const QString& key : domainKeys) {
        const QString value = placeIn(labels, key);
        const bool isApt = !key.endsWith(u"gce-topology-subblock") || name != u"GKE" || hasNvl72Shape(labels);
        if (isApt && !value.isEmpty()) {
            return value;
        }
    }
    return {};
}

QString LabelFamily::rackOf(const Labels& labels) const
{
    for (const QString& key : rackKeys) {
        if (const QString value = placeIn(labels, key); !value.isEmpty()) {
            return value;
        }
    }
    return {};
}

LabelFamily familyOf(const Topology& topology, const LabelKeys& chosen)
{
    KeyCounts counts;
    for (const Node& node : topology.nodes) {
        for (const auto& [key, value] : node.allLabels().asKeyValueRange()) {
            counts[key] += node.kube == nullptr || isPlaceholder(value) ? 0 : 1;
        }
    }
    const std::vector<LabelFamily> families = knownFamilies(topology, counts);
    LabelFamily family = *std::ranges::max_element(
        families, {}, [&counts](const LabelFamily& each) { return coverageOf(each, counts); });
    family = coverageOf(family, counts).second > 0 ? family : LabelFamily();
    family.domainKeys += {labels::domain.toString(), labels::clique.toString()};
    family.domainKeys.removeDuplicates();
    if (!chosen.isEmpty()) {
        family.name = Tr::tr("Your keys");
        family.needsEveryTier = family.needsEveryTier && chosen.fabric.isEmpty();
        family.fabric = chosen.fabric.isEmpty() ? family.fabric : chosen.fabric;
    }
    if (!chosen.domain.isEmpty()) {
        family.domainKeys = {chosen.domain};
        family.subDomain.clear();
    }
    if (family.needsEveryTier
        && std::ranges::any_of(family.fabric, [&counts](const QString& key) { return counts.value(key) == 0; })) {
        family.fabric.clear();
    }
    for (QStringList* keys : {&family.fabric, &family.domainKeys, &family.rackKeys}) {
        keys->removeIf([&counts](const QString& key) { return counts.value(key) == 0; });
    }
    family.subDomain = counts.value(family.subDomain) > 0 ? family.subDomain : QString();
    return family;
}

} // namespace rackwright::kube
