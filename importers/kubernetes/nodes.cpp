#include "importers/kubernetes/nodes.h"

#include "core/base/counted.h"
#include "core/model/fields.h"
#include "core/model/labels.h"

namespace rackwright::kube {
namespace {

/// It has some by its labels, but nothing that was read offers them.
bool hidesGpus(const GpuOffer& offer)
{
    return offer.resource.isEmpty() && offer.stated > 0;
}

Hardware hardwareOf(const KubeNode& node, const GpuOffer& offer)
{
    const auto figure = [](auto amount, double unit) {
        const double units = static_cast<double>(amount) / unit;
        return units < largestFigure ? qRound(units) : 0;
    };
    const QString product = node.labels.value(labels::product.toString());
    Hardware hardware{.name = product.isEmpty() ? node.labels.value(u"node.kubernetes.io/instance-type"_s) : product,
                      .gpus = std::min(offer.whole + offer.divided - countOf(offer.tainted), mostParts),
                      // Beside a MIG profile, the label gives the memory of one instance.
                      .gpuMemoryGb = product.contains(u"-MIG-")
                                         ? 0
                                         : figure(node.labels.value(u"nvidia.com/gpu.memory"_s).toUInt(), 1024),
                      .cores = figure(node.allocatable.milliCpus, 1000),
                      .memoryGb = figure(node.allocatable.mebibytes, 1024)};
    if (offer.count == GpuCount::Estimated) {
        hardware.doubts = QString::fromLatin1(
            QT_TRANSLATE_NOOP("Tr", "The number of GPUs is worked out from the size of their parts."));
    }
    hardware.knowsGpus = offer.count != GpuCount::Unknown && !hidesGpus(offer);
    return hardware;
}

KubeNode withGpus(KubeNode node, const GpuOffer& offer)
{
    node.allocatable.gpus = offer.whole;
    node.claimsGpus = offer.isClaimed;
    node.gpuResource =
        offer.resource == labels::gpu || (offer.whole == 0 && !offer.offersShares) ? QString() : offer.resource;
    node.dividedGpus = std::min(offer.divided, mostParts);
    node.offersShares = offer.offersShares;
    node.shares = offer.offersShares ? std::min(offer.shares, largestFigure) : 0;
    node.taintedGpus = offer.tainted;
    return node;
}

/// Nodes of which the same is said share a finding.
class NodeRemarks {
public:
    void addGpus(const NodeRecord& record, const GpuOffer& offer)
    {
        const QString& name = record.node.name;
        const int offered = offer.whole + offer.divided;
        if (offer.count == GpuCount::Unknown) {
            add(Severity::Warning, u"gpu-count-unknown"_s, name, {offer.resource},
                Tr::say(
                    "on %1, the resource %3 counts shares or parts of GPUs, and no label gives the number of physical GPUs, so they are not counted: %2"));
        } else if (record.isReady && hidesGpus(offer)) {
            add(Severity::Warning, u"missing-gpu"_s, name, {},
                Tr::say(
                    "no GPUs are offered on %1, although the labels count some: %2; check the device plug-in or, under DRA, add the ResourceSlices"));
        } else if (record.isReady && offered < offer.installed) {
            add(Severity::Warning, u"missing-gpu"_s, name, {QString::number(offered), QString::number(offer.installed)},
                Tr::say(
                    "only %3 of %4 GPUs are allocatable on %1: %2; look for failed ones with the vendor's tool, such as nvidia-smi"));
        }
        if (offer.divided > 0) {
            add(Severity::Note, u"divided-gpus"_s, name, {},
                Tr::say(
                    "GPUs are handed out as MIG instances, replicas or other parts on %1: %2; each GPU counts once"));
        } else if (offer.offersShares && offer.whole > 0) {
            add(Severity::Note, u"shared-gpus"_s, name, {},
                Tr::say(
                    "GPUs are shared as replicas on %1: %2; each GPU counts once, and is in use as soon as a pod may be on it"));
        }
        for (const std::vector<Taint>& taints : offer.tainted) {
            add(Severity::Warning, u"tainted-gpus"_s, name, {taints.front().key},
                Tr::say("GPUs with the taint %3 are not counted on %1: %2"));
        }
        for (const Taint& taint : record.node.taints) {
            if (offered > 0 && taint.key != offer.resource && taint.key != labels::gpu) {
                add(Severity::Note, u"tainted-nodes"_s, name, {taint.key},
                    Tr::say("only pods that tolerate the taint %3 can use the GPUs of %1: %2"));
            }
        }
    }

    void report(FragmentBuilder& builder) const
    {
        for (const auto& [key, remark] : m_remarks) {
            Message message = remark.pattern.arg(counted::nodes(countOf(remark.nodes)), briefHostList(remark.nodes));
            for (const QString& detail : key.second) {
                message = message.arg(excerpt(detail));
            }
            builder.report(remark.severity, key.first, message, remark.nodes);
        }
    }

private:
    struct Remark {
        Severity severity;
        Message pattern; // of the number of nodes, their names and then the details
        QStringList nodes;
    };

    void add(Severity severity, const QString& code, const QString& node, const QStringList& details,
             const Message& pattern)
    {
        QStringList& nodes = m_remarks.try_emplace({code, details}, Remark{severity, pattern}).first->second.nodes;
        if (nodes.isEmpty() || nodes.back() != node) {
            nodes.push_back(node);
        }
    }

    std::map<std::pair<QString, QStringList>, Remark> m_remarks;
};

/// Its state and the reason, if it takes no pods with GPUs.
std::optional<std::pair<QString, QString>> outageOf(const NodeRecord& record, const GpuOffer& offer)
{
    if (!record.isReady || record.isCordoned) {
        return std::pair(record.isReady ? u"cordoned"_s : u"not ready"_s, record.reason);
    }
    return offer.hasFailed ? std::optional(std::pair(u"not ready"_s, u"no GPU is healthy"_s)) : std::nullopt;
}

} // namespace

void addNodes(FragmentBuilder& builder, const Inventory& inventory, const GpuBook& gpus)
{
    std::map<std::pair<QString, QString>, NodeList> down;
    NodeList unknown;
    NodeRemarks remarks;
    for (const auto& [name, record] : inventory.nodes) {
        const GpuOffer& offer = *gpus.offerOn(name);
        const NodeId id = builder.node(name);
        Node& node = builder.topology().nodes[id];
        node.instanceId = record.instanceId == name ? QString() : record.instanceId;
        node.kube = std::make_shared<const KubeNode>(withGpus(record.node, offer));
        node.hardware = builder.hardware(hardwareOf(*node.kube, offer));
        if (inventory.arePodsForbidden || gpus.lacksClaimsOn(name)) {
            unknown.push_back(id);
        }
        if (const auto outage = outageOf(record, offer)) {
            down[*outage].push_back(id);
        }
        remarks.addGpus(record, offer);
    }
    remarks.report(builder);
    std::vector<NodeReport>& reports = builder.scenario().reports;
    if (!unknown.empty()) {
        reports.push_back({unknown, unknownUseState.toString(), {}, true});
        builder.report(
            Severity::Warning, u"use-unknown"_s,
            inventory.arePodsForbidden
                ? Tr::say(
                      "you are not allowed to list the pods of all namespaces, so it is unknown which GPUs are free; ask for that permission")
                : Tr::say(
                      "the ResourceClaims were not read, so the use of DRA GPUs is unknown; add them, or ask for the right to list them"));
    }
    if (inventory.areTaintRulesForbidden && gpus.hasDevices()) {
        builder.report(
            Severity::Note, u"no-taint-rules"_s,
            Tr::say(
                "you are not allowed to list DeviceTaintRules, so a GPU that such a rule takes out of service still counts"));
    }
    for (const auto& [cause, nodes] : down) {
        reports.push_back({nodes, cause.first, cause.second, false, true});
    }
}

} // namespace rackwright::kube
