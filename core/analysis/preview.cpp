#include "core/analysis/preview.h"

#include "core/model/quantity.h"
#include "core/model/tr.h"

#include <bit>
#include <set>

namespace rackwright {
namespace {

constexpr int mostSizesTried = 48;

} // namespace

NodeList chooseWithin(const Cluster& cluster, const JobRequest& request, Occupancy occupancy, const NodeList& within)
{
    const int count = cluster.topology.nodes.size();
    const NodeSet usable = NodeSet(count, within).without(occupancy.down);
    occupancy.down = NodeSet::all(count).without(usable);
    return cluster.policy->choose(request, occupancy);
}

QString suggestAlternatives(const Cluster& cluster, const JobRequest& request, const Occupancy& occupancy)
{
    const auto starts = [&](const JobRequest& other) { return !cluster.policy->choose(other, occupancy).empty(); };
    const bool segmented = request.segment > 0 && request.segment < request.nodes;
    QStringList options;

    JobRequest finer = request;
    const int present = segmented ? request.segment : request.nodes;
    for (finer.segment = static_cast<int>(std::bit_floor(static_cast<unsigned>(present - 1)));
         finer.segment > 0 && cluster.scheduling.plugin == Plugin::Block; finer.segment /= 2) {
        if (starts(finer)) {
            options.push_back(u"--segment=%1"_s.arg(finer.segment));
            break;
        }
    }

    // Fitting is not monotonic in size under topology/block, so sizes are tried from the top, in ever longer steps.
    JobRequest smaller = request;
    const int unit = segmented ? request.segment : 1;
    const int free =
        NodeSet::all(cluster.topology.nodes.size()).without(occupancy.busy).without(occupancy.down).count();
    int units = std::min(request.nodes - 1, free) / unit;
    for (int tried = 0; units > 0; ++tried) {
        smaller.nodes = units * unit;
        if (smaller.nodes >= countOf(request.nodeList) && starts(smaller)) {
            options.push_back(u"-N %1"_s.arg(smaller.nodes));
            break;
        }
        units -= tried < mostSizesTried ? 1 : std::max(1, units / 8);
    }
    if (options.isEmpty()) {
        return {};
    }
    return options.size() == 1 ? Tr::tr("It would start now with %1.").arg(options[0])
                               : Tr::tr("It would start now with %1, or with %2.").arg(options[0], options[1]);
}

QString describeSpread(const Cluster& cluster, const NodeList& nodes)
{
    std::set<DomainId> domains;
    std::set<GroupId> leaves;
    for (const NodeId node : nodes) {
        domains.insert(cluster.topology.nodes[node].domain);
        leaves.insert(cluster.hierarchy.leafOfNode[node]);
    }
    const QString count = quantity::nodes(countOf(nodes));
    if (!domains.contains(DomainId())) {
        return Tr::tr("%1 in %2").arg(count, quantity::domains(countOf(domains)));
    }
    return leaves.contains(GroupId()) ? count : Tr::tr("%1 under %2").arg(count, quantity::leaves(countOf(leaves)));
}

} // namespace rackwright
