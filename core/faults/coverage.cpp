#include "core/faults/coverage.h"

#include "core/base/nodeset.h"
#include "core/base/quantity.h"
#include "core/base/tr.h"

#include <algorithm>

namespace rackwright {

Coverage coverageOf(const Topology& topology, const Hierarchy& hierarchy, SourceId source)
{
    const NodeSet listed(topology.nodes.size(), topology.sources[source].nodes);
    const auto gives = [source](const auto& facts) {
        return std::ranges::any_of(facts, [source](const auto& fact) { return fact.origin.source == source; });
    };
    Coverage worst;
    bool givesAny = false;
    const auto consider = [&](bool isGiven, const QString& wording, const auto& has) {
        NodeList lacking;
        for (const NodeId node : IdRange<NodeId>(isGiven ? topology.nodes.size() : 0)) {
            if (!has(node)) {
                lacking.push_back(node);
            }
        }
        givesAny = givesAny || isGiven;
        if (lacking.size() > worst.lacking.size()) {
            worst = {wording.arg(quantity::number(countOf(lacking)), quantity::nodes(topology.nodes.size())), lacking};
        }
    };
    consider(gives(topology.domains), Tr::tr("No domain for %1 of %2"),
             [&](NodeId node) { return static_cast<bool>(topology.nodes[node].domain); });
    consider(gives(topology.switches) || gives(topology.logicalSwitches), Tr::tr("No switch for %1 of %2"),
             [&](NodeId node) { return static_cast<bool>(hierarchy.leafOfNode[node]); });
    consider(gives(topology.racks), Tr::tr("No rack for %1 of %2"),
             [&](NodeId node) { return static_cast<bool>(topology.nodes[node].rack); });
    // A list of jobs is not meant to name every node.
    const Source& given = topology.sources[source];
    consider(listed.count() > 0 && !given.has(Trait::UseOnly), Tr::tr("Does not list %1 of %2"),
             [&listed](NodeId node) { return listed.contains(node); });
    if (worst.lacking.empty() && (givesAny || listed.count() > 0) && given.kind != &plannedKind) {
        worst.text = Tr::tr("Covers %1").arg(quantity::nodes(givesAny ? topology.nodes.size() : listed.count()));
    }
    return worst;
}

} // namespace rackwright
