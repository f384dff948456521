#pragma once

#include "core/model/nodeset.h"

#include <QString>
#include <optional>

namespace rackwright {

struct Job {
    QString name;
    QString user;
    QString flags;       // as given to sbatch
    NodeList nodes;      // empty while it waits
    bool pinned = false; // the planner chose where it runs, not the scheduler
    QString id;          // the scheduler's
    SourceId source;     // that reports it; none for a job of the plan

    [[nodiscard]] bool isPlaced() const { return !nodes.empty(); }
    bool operator==(const Job&) const = default;
};

/// What a scheduler says of some nodes, in its own words, or a mark that the user put on them.
struct NodeReport {
    NodeList nodes;
    QString state;
    QString reason;
    bool isBusy = false;
    bool isDown = false;
    SourceId source{0}; // none for a mark, which overrides every source

    bool operator==(const NodeReport&) const = default;
};

/// Which nodes a new job cannot have. A node may be both busy and down.
struct Occupancy {
    NodeSet busy;
    NodeSet down;
};

/// Jobs and node states laid over a topology.
struct Scenario {
    Table<JobId, Job> jobs;
    NodeList down;
    NodeList busy;                   // held by work that is not listed as a job
    std::vector<NodeReport> reports; // the grounds for `down` and `busy`

    [[nodiscard]] Occupancy occupancy(int nodeCount) const
    {
        Occupancy result{NodeSet(nodeCount, busy), NodeSet(nodeCount, down)};
        for (const Job& job : jobs) {
            result.busy.insert(job.nodes);
        }
        return result;
    }
    /// Makes `down` and `busy` follow the reports, for every node that has one.
    void followReports(int nodeCount);
    /// Takes the user's marks off these nodes, and puts on `mark` if there is one.
    void markNodes(const NodeList& nodes, std::optional<NodeReport> mark, int nodeCount);
    bool operator==(const Scenario&) const = default;
};

} // namespace rackwright
