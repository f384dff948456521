#include "core/placement/gangsearch.h"

#include <algorithm>

namespace rackwright {
namespace {

using kube::PlaceId;

class KaiSearch {
public:
    explicit KaiSearch(const GangScene& scene)
        : m_scene(scene)
        , m_request(scene.request)
        , m_tree(scene.tree)
        , m_free(scene.free)
        , m_sums(m_tree.places.size())
        , m_ranks(m_free.size())
    {
        for (const NodeId node : m_tree.nodes) {
            m_sums[m_tree.placeOfNode[node]].add(sumOf(node));
        }
        for (PlaceId id(m_tree.places.size() - 1); id != kube::LevelTree::root; --id.index) { // children first
            m_sums[m_tree.places[id].parent].add(m_sums[id]);
        }
    }

    PodCounts run()
    {
        const int required = m_tree.levelOf(m_request.required);
        const int preferred = m_tree.levelOf(m_request.preferred);
        if (required < 0 && preferred < 0 && m_request.sliceSize == 0) {
            bind(m_scene.usable.toList(), m_request.pods);
            return counts();
        }
        if (preferred >= 0) {
            rank(inOrder(kube::LevelTree::root, preferred, m_request.pods, 0));
        }
        for (int level = std::max(required, preferred); level >= required; --level) {
            for (const PlaceId candidate : inOrder(kube::LevelTree::root, level, m_request.pods, m_request.pods)) {
                if (m_request.sliceSize > 0 ? bindSlices(candidate) : bind(m_tree.nodesIn(candidate), m_request.pods)) {
                    return counts();
                }
            }
        }
        return {};
    }

private:
    struct Sum {
        Resources free;
        qint64 pods = 0;

        void add(const Sum& other)
        {
            free += other.free;
            pods += other.pods;
        }
    };

    [[nodiscard]] Sum sumOf(NodeId node) const
    {
        return m_scene.counted.contains(node) ? Sum{m_free[node], m_free[node].roomFor(m_request.each)} : Sum();
    }

    /// How much of the domain's scarcest resource so many pods would take.
    [[nodiscard]] double tightness(PlaceId place, int pods) const
    {
        constexpr double whenNoneIsFree = 1000;
        double largest = 0;
        const auto weigh = [&](auto kind) {
            const auto wanted = static_cast<double>(m_request.each.*kind * pods);
            const auto free = static_cast<double>(m_sums[place].free.*kind);
            if (wanted > 0) {
                largest = std::max(largest, free > 0 ? wanted / free : whenNoneIsFree);
            }
        };
        weigh(&Resources::gpus);
        weigh(&Resources::milliCpus);
        weigh(&Resources::mebibytes);
        return largest;
    }

    /// From left to right in the tree as it is sorted for so many pods, until `visit` is content.
    bool walk(PlaceId top, int level, int pods, int leastRoom, const std::function<bool(PlaceId)>& visit) const
    {
        if (m_tree.places[top].level >= level) {
            return m_sums[top].pods >= leastRoom && visit(top);
        }
        std::vector<std::pair<double, PlaceId>> children;
        for (const PlaceId child : m_tree.places[top].children) {
            if (m_sums[child].pods >= leastRoom) {
                children.emplace_back(-tightness(child, pods), child);
            }
        }
        std::ranges::sort(children);
        return std::ranges::any_of(
            children, [&](const auto& child) { return walk(child.second, level, pods, leastRoom, visit); });
    }

    [[nodiscard]] std::vector<PlaceId> inOrder(PlaceId top, int level, int pods, int leastRoom) const
    {
        std::vector<PlaceId> places;
        walk(top, level, pods, leastRoom, [&places](PlaceId place) {
            places.push_back(place);
            return false;
        });
        return places;
    }

    void rank(const std::vector<PlaceId>& places)
    {
        for (int index = 0; index < countOf(places); ++index) {
            for (const NodeId node : m_tree.nodesIn(places[index])) {
                m_ranks[node] = 10 * (index + 1) / countOf(places);
            }
        }
    }

    void setFree(NodeId node, const Resources& free)
    {
        const Sum before = sumOf(node);
        m_free[node] = free;
        const Sum after = sumOf(node);
        for (PlaceId place = m_tree.placeOfNode[node]; place; place = m_tree.places[place].parent) {
            m_sums[place].free -= before.free;
            m_sums[place].pods -= before.pods;
            m_sums[place].add(after);
        }
    }

    /// Binds all of them, or none. A node that took a pod has fewer free GPUs, so it stays first until it is full.
    bool bind(std::span<const NodeId> among, int pods)
    {
        NodeList nodes;
        qint64 room = 0;
        for (const NodeId node : among) {
            if (const int own = m_scene.usable.contains(node) ? m_free[node].roomFor(m_request.each) : 0; own > 0) {
                nodes.push_back(node);
                room += own;
            }
        }
        if (room < pods) {
            return false;
        }
        std::ranges::sort(nodes, {}, [this](NodeId node) {
            return std::tuple(-m_ranks[node], m_free[node].gpus, m_scene.nameOrder[node]);
        });
        for (auto node = nodes.begin(); pods > 0; ++node) {
            const int taken = std::min(pods, m_free[*node].roomFor(m_request.each));
            Resources left = m_free[*node];
            setFree(*node, left -= m_request.each.times(taken));
            m_counts[*node] += taken;
            pods -= taken;
        }
        return true;
    }

    bool bindSlices(PlaceId candidate)
    {
        const int size = m_request.sliceSize;
        const int level = m_tree.levelOf(m_request.sliceLevel);
        for (int left = m_request.pods; left > 0; left -= size) {
            if (!walk(candidate, level, size, size, [&](PlaceId place) { return bind(m_tree.nodesIn(place), size); })) {
                for (const auto& [node, pods] : std::exchange(m_counts, {})) {
                    setFree(node, m_scene.free[node]);
                }
                return false;
            }
        }
        return true;
    }

    PodCounts counts() { return std::move(m_counts); }

    const GangScene& m_scene;
    const GangRequest& m_request;
    const kube::LevelTree& m_tree;
    Table<NodeId, Resources> m_free;
    Table<PlaceId, Sum> m_sums;
    Table<NodeId, int> m_ranks;
    PodCounts m_counts;
};

} // namespace

PodCounts searchAsKai(const GangScene& scene)
{
    return KaiSearch(scene).run();
}

} // namespace rackwright
