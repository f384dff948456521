#pragma once

#include "core/model/jobrequest.h"
#include "core/model/scenario.h"

namespace rackwright {

enum class PlacementState : std::uint8_t {
    Placed,
    Pending,
    Rejected,
    Unknown, // the preview cannot tell
};

struct Placement {
    PlacementState state = PlacementState::Rejected;
    NodeList nodes; // in name order
    QString reason; // why it does not start now
};

enum class PolicyKind : std::uint8_t { Slurm, Pack };

/// A scheduler's choice of nodes. Policies hold no state of the cluster, so any thread may ask.
class Policy {
public:
    Policy() = default;
    virtual ~Policy() = default;
    Q_DISABLE_COPY_MOVE(Policy)

    /// The nodes that the job would get now, in name order; none if it would not start.
    [[nodiscard]] virtual NodeList choose(const JobRequest& request, const Occupancy& occupancy) const = 0;

    /// The same, with the outcome and its reason. Slower when the job does not start.
    [[nodiscard]] virtual Placement place(const JobRequest& request, const Occupancy& occupancy) const = 0;
};

} // namespace rackwright
