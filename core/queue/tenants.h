#pragma once

#include "core/placement/offers.h"

#include <map>
#include <unordered_map>

namespace rackwright::queue {

/// A moment counts from 1970, as Slurm rounds its plans on that scale.
using Seconds = qint64;
constexpr Seconds never = std::numeric_limits<Seconds>::max() / 4;
/// Before every end, so that even a job which is overdue still holds its nodes.
constexpr Seconds present = -1;
constexpr int nobody = -1;

/// Whatever holds nodes, or parts of them, until some time.
struct Tenant {
    int key = nobody;
    Seconds end = never;
    NodeList nodes;
    std::vector<Holding> holdings;     // none if it has the nodes whole
    const SlurmQueue* queue = nullptr; // null if it is unknown
    QStringList otherGres;             // on each node
};

/// The ledger over time: what is free once the jobs that end by some moment have gone.
class Tenants {
public:
    explicit Tenants(int nodeCount)
        : m_nodeCount(nodeCount)
    {
    }

    void add(Tenant tenant);
    void remove(int key);

    /// In the order of their ends.
    [[nodiscard]] std::span<const std::shared_ptr<const Tenant>> endingAfter(Seconds time) const;
    [[nodiscard]] const NodeSet& busyAt(Seconds time) const { return stateAt(time).busy; }
    [[nodiscard]] const NodeSet& wholeAt(Seconds time) const { return stateAt(time).whole; }
    /// Among these nodes. It refers to this object.
    [[nodiscard]] Vacancy vacancyAt(Seconds time, const NodeSet& nodes, bool withShared) const;

private:
    struct State {
        NodeSet busy;
        NodeSet whole;
    };
    struct Share {
        int key = nobody;
        Seconds end = never;
        Resources resources;
        const SlurmQueue* queue = nullptr;
        QStringList otherGres;
    };

    [[nodiscard]] const State& stateAt(Seconds time) const;

    int m_nodeCount;
    std::vector<std::shared_ptr<const Tenant>> m_byEnd;
    std::unordered_map<int, std::vector<Share>> m_sharesOfNode;
    mutable std::map<std::size_t, State> m_states; // by the number of tenants that are left
};

} // namespace rackwright::queue
