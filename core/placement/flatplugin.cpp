#include "core/placement/flatplugin.h"

#include "core/base/quantity.h"
#include "core/base/tr.h"

#include <algorithm>

namespace rackwright {
namespace {

struct FreeRun {
    NodeList nodes; // without named ones, in the order in which they are taken
    bool holdsNamed = false;
};

std::vector<FreeRun> findRuns(const NodeList& free, const NodeList& named)
{
    std::vector<FreeRun> runs;
    for (auto first = free.begin(); first != free.end();) {
        const auto last = std::adjacent_find(first, free.end(),
                                             [](NodeId left, NodeId right) { return right.index != left.index + 1; });
        const auto end = last == free.end() ? last : last + 1;
        const auto isNamed = [&named](NodeId node) { return std::ranges::binary_search(named, node); };
        // A run with a named node is used upwards from that node, and then downwards.
        const auto anchor = std::find_if(first, end, isNamed);
        FreeRun run{{anchor == end ? first : anchor, end}, anchor != end};
        if (run.holdsNamed) {
            std::reverse_copy(first, anchor, std::back_inserter(run.nodes));
            std::erase_if(run.nodes, isNamed);
        }
        runs.push_back(std::move(run));
        first = end;
    }
    return runs;
}

bool displaces(const FreeRun& run, const FreeRun& best, int missing)
{
    const int size = countOf(run.nodes);
    const int bestSize = countOf(best.nodes);
    return (run.holdsNamed && !best.holdsNamed)
           || (size >= missing ? bestSize < missing || size < bestSize : size > bestSize);
}

} // namespace

Attempt FlatPlugin::attempt(const Demand& demand, const NodeSet& free) const
{
    return searchRuns(demand, free);
}

Attempt searchRuns(const Demand& demand, const NodeSet& free)
{
    std::vector<FreeRun> runs = findRuns(free.toList(), demand.named);
    NodeList picked = demand.named;
    while (countOf(picked) < demand.request.nodes) {
        const int missing = demand.request.nodes - countOf(picked);
        FreeRun* best = nullptr;
        for (FreeRun& run : runs) {
            best = !run.nodes.empty() && (best == nullptr || displaces(run, *best, missing)) ? &run : best;
        }
        if (best == nullptr) {
            return {};
        }
        picked.insert(picked.end(), best->nodes.begin(), best->nodes.begin() + std::min(missing, countOf(best->nodes)));
        best->nodes.clear();
    }
    return {Attempt::Outcome::Found, std::move(picked)};
}

QString FlatPlugin::explain(const Demand& demand, const NodeSet& free) const
{
    return Tr::tr("It needs %1, and can have only %2.")
        .arg(quantity::nodes(demand.request.nodes), quantity::number(free.count()));
}

} // namespace rackwright
