#include "core/merge/removal.h"

#include "core/merge/forget.h"
#include "core/model/fields.h"

#include <algorithm>

namespace rackwright {
namespace {

/// Those that stay if the plan's own jobs and marks prove nothing.
QStringList hostsKnownWithout(const Fragment& fragment, SourceId source)
{
    Fragment bare{fragment.topology, fragment.scenario};
    bare.scenario.jobs.eraseWhere([](JobId, const Job& job) { return !job.source; });
    std::erase_if(bare.scenario.reports, [](const NodeReport& report) { return !report.source; });
    const NodeList formerly = std::exchange(bare.topology.sources[source].nodes, {});
    dropNodesGoneFrom(bare, source, formerly);
    return bare.topology.namesOf(NodeSet::all(bare.topology.nodes.size()).toList());
}

/// A host that stays is now owed to another source that lists it or has cabled it.
void passOnHosts(Topology& topology, SourceId source)
{
    const auto passOn = [&](NodeId node, SourceId heir) {
        if (node && topology.nodes[node].origin.source == source) {
            topology.nodes[node].origin.source = heir;
        }
    };
    for (const SourceId id : topology.sources.ids()) {
        for (const NodeId node : topology.sources[id].nodes) {
            passOn(node, id);
        }
    }
    for (const Cable& cable : topology.cables) {
        passOn(cable.to.adapterId() ? topology.adapters[cable.to.adapterId()].node : NodeId(), cable.source);
    }
}

void renumberSources(Fragment& fragment, const Table<SourceId, SourceId>& newIds)
{
    // What still names the removed source, such as a switch that others have cabled too, goes to the first.
    const auto renumber = [&newIds](SourceId& id) { id = id ? std::max(newIds[id], SourceId(0)) : id; };
    forEachValue<SourceId>(fragment.topology, renumber);
    forEachValue<SourceId>(fragment.scenario, renumber);
}

} // namespace

bool canRemoveSource(const Topology& topology, SourceId source)
{
    const Source& removed = topology.sources[source];
    return removed.kind != &plannedKind && std::ranges::any_of(topology.sources, [&removed](const Source& other) {
               return &other != &removed && other.kind != &plannedKind && !other.has(Trait::NamesOnly);
           });
}

void removeSource(Fragment& fragment, SourceId source)
{
    Topology& topology = fragment.topology;
    forgetSource(fragment, source);
    for (Rack& rack : topology.racks) {
        rack.power = rack.power.origin.source == source ? RackPower() : rack.power;
    }
    const QStringList kept = hostsKnownWithout(fragment, source);
    const QSet<QString> isKept(kept.begin(), kept.end());
    for (Job& job : fragment.scenario.jobs) {
        if (!std::ranges::all_of(job.nodes, [&](NodeId node) { return isKept.contains(topology.nodes[node].name); })) {
            job.requeue();
        }
    }
    if (kept.size() < topology.nodes.size()) {
        restrictToNodes(fragment, kept);
        dropEmptyRacks(topology);
    }
    passOnHosts(topology, source);
    renumberSources(fragment,
                    topology.sources.eraseWhere([source](SourceId id, const Source&) { return id == source; }));
}

} // namespace rackwright
