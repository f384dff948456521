#include "views/state/kubefacts.h"

#include "core/base/quantity.h"
#include "core/kubernetes/families.h"

namespace rackwright {

std::vector<Fact> kubeFacts(const ViewState& state, NodeId node, const QString& origin)
{
    const KubeNode* kube = state.cluster().topology.nodes[node].kube.get();
    if (kube == nullptr) {
        return {};
    }
    std::vector<Fact> facts;
    const Hardware* hardware = state.cluster().topology.hardwareOf(node);
    if (hardware != nullptr && hardware->gpus > 0 && !state.usage().unknown.contains(node)) {
        const QString use = kube->claimsGpus ? Tr::tr("%1 of %2, through DRA") : Tr::tr("%1 of %2");
        facts.push_back({Tr::tr("In use"),
                         use.arg(quantity::number(state.usage().busyGpus[node]), quantity::gpus(hardware->gpus)),
                         state.scenario().podLoads.empty() ? Tr::tr("Assumed: no source lists pods") : QString(),
                         state.scenario().podLoads.empty()});
    }
    if (!kube->gpuResource.isEmpty()) {
        facts.push_back({Tr::tr("Offered as"), kube->gpuResource, origin});
    }
    if (kube->dividedGpus > 0) {
        facts.push_back({Tr::tr("Handed out in parts"), quantity::gpus(kube->dividedGpus), origin});
    } else if (kube->offersShares) {
        facts.push_back({Tr::tr("Sharing"), Tr::tr("Several pods may use each GPU"), origin});
    }
    for (const std::vector<Taint>& taints : kube->taintedGpus) {
        for (const Taint& taint : taints) {
            facts.push_back({Tr::tr("Taint of a GPU"), taint.toString(), origin});
        }
    }
    for (const Taint& taint : kube->taints) {
        facts.push_back({Tr::tr("Taint"), taint.toString(), origin});
    }
    return facts;
}

std::vector<Fact> labelKeyFacts(const Topology& topology)
{
    if (!topology.hasKubernetes()) {
        return {};
    }
    const kube::LabelFamily family = kube::familyOf(topology, topology.kubernetes.chosenKeys);
    QStringList keys = family.fabric + family.domainKeys.mid(0, 1);
    keys.removeDuplicates();
    if (keys.isEmpty()) {
        return {};
    }
    return {{Tr::tr("Labels"), keys.join(u'\n'),
             topology.kubernetes.chosenKeys.isEmpty() && !family.name.isEmpty()
                 ? Tr::tr("Recognised as %1's").arg(family.name)
                 : family.name}};
}

} // namespace rackwright
