#pragma once

#include <QString>

#include <cstdint>
#include <optional>

/// What Slurm's words for the states of nodes and jobs mean, in all their spellings.
namespace rackwright {

/// A node that is neither takes jobs.
struct Availability {
    bool isBusy = false;
    bool isDown = false;

    bool operator==(const Availability&) const = default;
};

/// Reads "idle", "drng*", "IDLE+DRAIN" and the like. Empty if a word is unknown and the others leave the node free.
[[nodiscard]] std::optional<Availability> availabilityOf(const QString& state);

/// Whether it starts with a whole word for a node's state, and so can tell a listing from other text.
[[nodiscard]] bool isNodeState(const QString& text);

/// In the order in which a job's flags override its base state.
enum class JobPhase : std::uint8_t { Ended, Waiting, Suspended, Holding };

/// Reads "R", "PENDING", "CANCELLED+COMPLETING" and the like. Empty if no word is known.
[[nodiscard]] std::optional<JobPhase> jobPhaseOf(const QString& state);

} // namespace rackwright
