#pragma once

#include "core/analysis/alternatives.h"
#include "views/subject.h"

namespace rackwright {

/// A job that could be placed: one of the scenario's, or a new one.
struct Candidate {
    JobId id;
    Job job;
    QString change; // how it differs from the job as listed, such as "with --segment=8"
};

/// What placing a job would do, before it is done.
class JobPreview {
public:
    JobPreview(ClusterPtr cluster, const Scenario& scenario, Candidate candidate);

    /// Pins the job to these nodes if it fits there; with none, leaves the choice to the scheduler.
    void aim(const NodeList& target, const QString& targetName);

    [[nodiscard]] const Candidate& candidate() const { return m_candidate; }
    /// The nodes that a drop would give it; none if it cannot start.
    [[nodiscard]] const NodeList& nodes() const { return isPinned() ? m_pinned : m_scheduled.nodes; }
    [[nodiscard]] bool isPinned() const { return !m_pinned.empty(); }
    [[nodiscard]] bool wouldTake(NodeId node) const { return m_taken.contains(node); }
    [[nodiscard]] bool schedulerPicks(NodeId node) const { return m_picked.contains(node); }
    [[nodiscard]] Occupancy occupancyAfter() const;

    [[nodiscard]] const std::vector<Alternative>& alternatives() const { return m_alternatives; }
    [[nodiscard]] QString partition() const { return m_request.value ? m_request.value->partition : QString(); }

    [[nodiscard]] QString headline() const;
    [[nodiscard]] QString detail() const;

private:
    ClusterPtr m_cluster;
    Candidate m_candidate;
    Parsed<JobRequest> m_request;
    Occupancy m_occupancy; // without the job itself
    Placement m_scheduled;
    std::vector<Alternative> m_alternatives;
    QString m_targetName;
    NodeList m_pinned;
    NodeSet m_picked;
    NodeSet m_taken;
};

} // namespace rackwright
