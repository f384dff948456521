#include "core/analysis/checks.h"

#include "core/model/hostlist.h"
#include "core/model/quantity.h"
#include "core/model/tr.h"

#include <algorithm>

namespace rackwright {
namespace {

void checkUnnamedAdapters(const Topology& topology, Findings& findings)
{
    QStringList guids;
    for (const Adapter& adapter : topology.adapters) {
        if (adapter.kind == AdapterKind::Unnamed) {
            guids.push_back(guidText(adapter.guid));
        }
    }
    if (guids.isEmpty()) {
        return;
    }
    guids.sort();
    findings.push_back(
        {Severity::Warning, u"unnamed-adapters"_s,
         Tr::tr(
             "no host name on %1, such as %2; those hosts are not scheduled or exported until a name map gives their names")
             .arg(quantity::adapters(countOf(guids)), guids.front()),
         guids});
}

void checkCoverage(const Topology& topology, const Hierarchy& hierarchy, Findings& findings)
{
    QStringList withoutLeaf;
    QStringList withoutDomain;
    for (const NodeId node : topology.nodes.ids()) {
        if (!hierarchy.leafOfNode[node]) {
            withoutLeaf.push_back(topology.nodes[node].name);
        }
        if (!topology.nodes[node].domain) {
            withoutDomain.push_back(topology.nodes[node].name);
        }
    }
    const QString all = quantity::nodes(topology.nodes.size());
    if (!withoutLeaf.isEmpty() && (topology.switchCount() > 0 || !topology.cables.empty())) {
        findings.push_back({Severity::Warning, u"no-switch"_s,
                            Tr::tr("no switch is known for %1 of %2: %3")
                                .arg(quantity::number(withoutLeaf.size()), all, briefHostList(withoutLeaf)),
                            withoutLeaf});
    }
    if (!withoutDomain.isEmpty() && !topology.domains.empty()) {
        findings.push_back(
            {Severity::Warning, u"no-domain"_s,
             Tr::tr("no NVLink domain is known for %1 of %2, so under topology/block only one-node jobs use them: %3")
                 .arg(quantity::number(withoutDomain.size()), all, briefHostList(withoutDomain)),
             withoutDomain});
    }
}

void checkFabrics(const Topology& topology, const Hierarchy& hierarchy, Findings& findings)
{
    QStringList islands;
    QStringList secondary;
    for (const GroupId root : hierarchy.roots) {
        const SwitchGroup& group = hierarchy.groups[root];
        if (group.secondary) {
            secondary.push_back(group.name);
        } else if (group.nodesBelow > 0) {
            islands.push_back(group.name);
        }
    }
    if (!secondary.isEmpty()) {
        findings.push_back(
            {Severity::Note, u"several-fabrics"_s,
             Tr::tr(
                 "hosts are on several fabrics; scheduling follows the one with most bandwidth for each host (%1), not %2")
                 .arg(briefHostList(islands), briefHostList(secondary)),
             secondary});
    }
    if (islands.size() > 1 && !hierarchy.isStated) {
        findings.push_back(
            {Severity::Note, u"islands"_s,
             Tr::tr("no cable joins %1, so no job spans them under topology/tree").arg(briefHostList(islands)),
             islands});
    }
    if (!hierarchy.isStated && !topology.logicalSwitches.empty()) {
        findings.push_back(
            {Severity::Note, u"stated-tree-unused"_s,
             Tr::tr(
                 "the switch tree follows the cables, not the topology.conf; open that file alone to preview with its tree")});
    }
}

} // namespace

Findings checkTopology(const Topology& topology, const Hierarchy& hierarchy)
{
    Findings findings;
    checkUnnamedAdapters(topology, findings);
    checkCoverage(topology, hierarchy, findings);
    checkFabrics(topology, hierarchy, findings);
    return findings;
}

} // namespace rackwright
