#include "core/model/absorb.h"

#include "core/model/forget.h"
#include "core/model/hostlist.h"
#include "core/model/merge.h"
#include "core/model/names.h"
#include "core/model/naming.h"
#include "core/model/quantity.h"
#include "core/model/tr.h"

#include <algorithm>

namespace rackwright {
namespace {

bool isPlan(const Topology& topology, SourceId source)
{
    return topology.sources[source].kind == SourceKind::CablingPlan;
}

bool hasRealFabric(const Topology& topology)
{
    return !topology.logicalSwitches.empty()
           || std::ranges::any_of(topology.cables, [&](const Cable& cable) { return !isPlan(topology, cable.source); });
}

/// Its planned cables stay, to be compared with the real ones.
void withdrawPlans(Fragment& fragment)
{
    Topology& topology = fragment.topology;
    for (const SourceId id : topology.sources.ids()) {
        if (isPlan(topology, id)) {
            forgetFabric(topology, id);
            dropNodesGoneFrom(fragment, id, std::exchange(topology.sources[id].nodes, {}));
        }
    }
}

Findings leaveOutStrangers(Fragment& inventory, const Topology& cluster, SourceId earlier)
{
    QSet<QString> known;
    for (const Node& node : cluster.nodes) {
        if (node.origin.source != earlier && cluster.sources[node.origin.source].kind != SourceKind::Inventory) {
            known.insert(looseName(node.name));
        }
    }
    Topology& topology = inventory.topology;
    NodeList kept;
    QStringList strangers;
    for (const NodeId id : topology.nodes.ids()) {
        if (known.contains(looseName(topology.nodes[id].name))) {
            kept.push_back(id);
        } else {
            strangers.push_back(topology.nodes[id].name);
        }
    }
    if (known.isEmpty() || strangers.isEmpty()) {
        return {};
    }
    const bool sharesNone = kept.empty();
    keepNodes(inventory, std::move(kept));
    dropEmptyRacks(topology);
    return {
        {sharesNone ? Severity::Warning : Severity::Note, u"only-in-inventory"_s,
         (sharesNone ? Tr::tr("none of its %1 is in the cluster, so it places nothing; check that the names match: %2")
                     : Tr::tr("%1 left out, as no other source knows them: %2"))
             .arg(quantity::nodes(countOf(strangers)), briefHostList(strangers)),
         strangers, topology.sources[SourceId(0)].name}};
}

} // namespace

Findings absorb(Fragment& merged, Fragment fragment, const std::vector<NameTable>& names)
{
    if (fragment.isProject) {
        return mergeInto(merged, std::move(fragment));
    }
    Topology& topology = merged.topology;
    for (const std::vector<NameTable>* tables : {&std::as_const(topology.nameTables), &names}) {
        for (const NameTable& table : *tables) {
            applyNames(fragment, table, {});
        }
    }
    const SourceId first(0);
    const SourceId earlier = findRefreshed(topology, fragment.topology.sources[first]);
    Findings findings;
    if (fragment.topology.sources[first].kind == SourceKind::Inventory) {
        findings = leaveOutStrangers(fragment, topology, earlier);
    }
    fragment.topology.sources[first].nodes = NodeSet::all(fragment.topology.nodes.size()).toList();
    if (hasRealFabric(topology)) {
        withdrawPlans(fragment);
    } else if (hasRealFabric(fragment.topology)) {
        withdrawPlans(merged);
    }
    if (!earlier) {
        append(findings, mergeInto(merged, std::move(fragment)));
        return findings;
    }
    const QStringList listed = topology.namesOf(topology.sources[earlier].nodes);
    forgetSource(merged, earlier);
    append(findings, mergeInto(merged, std::move(fragment)));
    NodeList formerly;
    for (const QString& name : listed) {
        formerly.push_back(topology.findNode(name));
    }
    std::erase(formerly, NodeId());
    append(findings, dropNodesGoneFrom(merged, earlier, formerly));
    return findings;
}

} // namespace rackwright
