#include "core/placement/blocksearch.h"
#include "core/planning/defrag/scene.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace rackwright {
namespace {

constexpr std::size_t mostRegions = 12;

class LiftSearch {
public:
    explicit LiftSearch(const DefragScene& scene)
        : m_scene(scene)
        , m_slurm(*scene.cluster.scheduler)
        , m_moversIn(scene.units.size())
        , m_room(scene.units.size())
        , m_price(scene.units.size())
    {
        for (int index = 0; index < countOf(scene.movers); ++index) {
            for (const int unit : unitsOf(scene.movers[index].nodes)) {
                m_moversIn[unit].push_back(index);
                m_price[unit] += countOf(scene.movers[index].nodes);
            }
        }
        const NodeSet usable = m_slurm.candidatesFor(scene.request).without(scene.fixed.busy).without(scene.fixed.down);
        const NodeSet free = usable.without(scene.occupancyWithout({}).busy);
        for (int unit = 0; unit < countOf(scene.units); ++unit) {
            m_room[unit] = free.countAmong(scene.units[unit]);
            // Nodes that can never be had make a unit as poor a choice as a job that is dear to move.
            m_price[unit] += 4 * (countOf(scene.units[unit]) - usable.countAmong(scene.units[unit]));
        }
    }

    [[nodiscard]] DefragPlan run(const std::stop_token& stop) const
    {
        DefragPlan best;
        for (std::vector<int>& region : regions()) {
            std::ranges::stable_sort(region, {}, [this](int unit) { return m_price[unit]; });
            DefragPlan plan = stop.stop_requested() ? DefragPlan() : settle(spareWhatCanStay(liftUntilItFits(region)));
            if (!plan.nodes.empty() && (best.nodes.empty() || plan.movedNodes < best.movedNodes)) {
                best = std::move(plan);
            }
        }
        return best;
    }

private:
    [[nodiscard]] std::set<int> unitsOf(const NodeList& nodes) const
    {
        std::set<int> units;
        for (const NodeId node : nodes) {
            units.insert(m_scene.unitOfNode[node]);
        }
        units.erase(-1);
        return units;
    }

    /// All units, and the emptiest aligned groups of them that could hold the job.
    [[nodiscard]] std::vector<std::vector<int>> regions() const
    {
        const SlurmTopology& slurm = m_slurm.topologyOf(m_scene.request.partition);
        const int count = countOf(m_scene.units);
        const int blocks = slurm.plugin == Plugin::Block
                               ? BlockLayout{{}, {}, slurm.effectiveBlockSizes()}.blocksToHold(m_scene.request.nodes)
                               : 1;
        std::vector<std::vector<int>> found;
        for (int unit = 0; unit < count && blocks > 0; ++unit) {
            (unit % blocks == 0 ? found.emplace_back() : found.back()).push_back(unit);
        }
        std::ranges::stable_sort(found, std::greater(), [this](const std::vector<int>& region) {
            return std::accumulate(region.begin(), region.end(), 0,
                                   [this](int sum, int unit) { return sum + m_room[unit]; });
        });
        found.resize(std::min(found.size(), mostRegions));
        std::vector<int>& all = found.emplace_back(count);
        std::iota(all.begin(), all.end(), 0);
        return found;
    }

    [[nodiscard]] std::vector<int> moversIn(std::span<const int> units) const
    {
        std::set<int> movers;
        for (const int unit : units) {
            movers.insert(m_moversIn[unit].begin(), m_moversIn[unit].end());
        }
        return {movers.begin(), movers.end()};
    }

    [[nodiscard]] NodeList choiceWithout(const std::vector<int>& lifted) const
    {
        return m_slurm.choose(m_scene.request, m_scene.occupancyWithout(lifted));
    }

    /// The movers of the fewest units, from the front, that let the job start; only those that are in its way.
    [[nodiscard]] std::vector<int> liftUntilItFits(std::span<const int> units) const
    {
        int tooFew = 0;
        int enough = countOf(units);
        while (enough - tooFew > 1) {
            const int middle = (tooFew + enough) / 2;
            (choiceWithout(moversIn(units.first(middle))).empty() ? tooFew : enough) = middle;
        }
        std::vector<int> lifted = moversIn(units.first(enough));
        const std::set<int> used = unitsOf(choiceWithout(lifted));
        const std::vector<int> near = moversIn(std::vector(used.begin(), used.end()));
        std::erase_if(lifted, [&near](int index) { return !std::ranges::binary_search(near, index); });
        return lifted;
    }

    /// Returns the rest, largest first.
    [[nodiscard]] std::vector<int> spareWhatCanStay(std::vector<int> lifted) const
    {
        std::ranges::stable_sort(lifted, std::greater(),
                                 [this](int index) { return m_scene.movers[index].nodes.size(); });
        for (const int index : std::vector(lifted)) {
            std::vector<int> fewer = lifted;
            std::erase(fewer, index);
            if (!choiceWithout(fewer).empty()) {
                lifted = std::move(fewer);
            }
        }
        return lifted;
    }

    [[nodiscard]] DefragPlan settle(std::vector<int> lifted) const
    {
        Occupancy occupancy = m_scene.occupancyWithout(lifted);
        const NodeList chosen = m_slurm.choose(m_scene.request, occupancy);
        occupancy.busy.insert(chosen);
        for (const int unit : m_scene.request.exclusiveTopology ? unitsOf(chosen) : std::set<int>()) {
            occupancy.busy.insert(m_scene.units[unit]);
        }
        std::ranges::stable_sort(lifted, std::greater(),
                                 [this](int index) { return segmentSize(m_scene.movers[index].request); });
        std::vector<std::pair<int, NodeList>> destinations;
        for (const int index : lifted) {
            const NodeList nodes = m_slurm.choose(m_scene.movers[index].request, occupancy);
            if (nodes.empty()) {
                return {};
            }
            occupancy.busy.insert(nodes);
            destinations.emplace_back(index, nodes);
        }
        return m_scene.planOf(destinations);
    }

    const DefragScene& m_scene;
    const Scheduler& m_slurm;
    std::vector<std::vector<int>> m_moversIn; // all by unit
    std::vector<int> m_room;
    std::vector<int> m_price;
};

} // namespace

DefragPlan planByLifting(const DefragScene& scene, const std::stop_token& stop)
{
    return LiftSearch(scene).run(stop);
}

} // namespace rackwright
