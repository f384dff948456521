#include "core/merge/variants.h"

#include <algorithm>
#include <map>

namespace rackwright {

Findings changeEveryScenario(Fragment& fragment, const std::function<Findings(Fragment&)>& change)
{
    std::vector<Variant> variants = std::exchange(fragment.variants, {});
    if (variants.empty()) {
        return change(fragment);
    }
    const Topology earlier = fragment.topology;
    Findings findings = change(fragment);
    std::map<TopologyPtr, TopologyPtr> successors{{nullptr, nullptr}};
    for (Variant& variant : variants) {
        Fragment other{variant.topology != nullptr ? *variant.topology : earlier, std::move(variant.scenario)};
        change(other);
        variant.scenario = std::move(other.scenario);
        const auto twin = successors.find(variant.topology);
        if (twin != successors.end()
            && std::ranges::equal(other.topology.nodes,
                                  (twin->second != nullptr ? *twin->second : fragment.topology).nodes, {}, &Node::name,
                                  &Node::name)) {
            variant.topology = twin->second;
        } else {
            const auto changed = std::make_shared<const Topology>(std::move(other.topology));
            successors.emplace(std::exchange(variant.topology, changed), changed);
        }
    }
    fragment.variants = std::move(variants);
    return findings;
}

bool bringForward(Fragment& fragment, const QString& name)
{
    if (fragment.scenario.title() == name) {
        return true;
    }
    const auto found =
        std::ranges::find(fragment.variants, name, [](const Variant& variant) { return variant.scenario.title(); });
    if (found == fragment.variants.end()) {
        return false;
    }
    std::swap(fragment.scenario, found->scenario);
    if (const TopologyPtr wanted = found->topology) {
        const auto earlier = std::make_shared<const Topology>(std::exchange(fragment.topology, *wanted));
        for (Variant& variant : fragment.variants) {
            const bool sharesFront = variant.topology == wanted && &variant != &*found;
            variant.topology = variant.topology == nullptr || &variant == &*found ? earlier : variant.topology;
            variant.topology = sharesFront ? nullptr : variant.topology;
        }
    }
    return true;
}

} // namespace rackwright
