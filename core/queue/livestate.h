#pragma once

#include "core/cluster/ledger.h"
#include "core/queue/controller.h"

namespace rackwright::queue {

/// The keys of a job that is only tried, and of the nodes that are completing.
constexpr int newcomer = std::numeric_limits<int>::max();
constexpr int completing = -2;
/// The later tasks of arrays have keys from here down.
constexpr int firstLaterTask = -3;

/// A controller with the scenario's running jobs, other work and reservations, and an empty queue. A job's key is its
/// index.
[[nodiscard]] Controller controllerFor(const Cluster& cluster, const Scenario& scenario, const Ledger& ledger,
                                       Seconds now);

/// When a running job must have ended; `never` if no source says. One of the plan has just started.
[[nodiscard]] Seconds endOf(const Cluster& cluster, const Job& job, Seconds now);

/// Whether its scheduler passes it over, as for a dependency, a hold or a limit.
[[nodiscard]] bool isHeld(const Job& job);

/// What keeps a new job from starting, or the preview from an answer, whatever is free. `own` is the job itself, if the
/// scenario has it.
[[nodiscard]] std::optional<Placement> deferralOf(const Cluster& cluster, const Scenario& scenario,
                                                  const JobRequest& request, JobId own);

/// Queues a job in each of its partitions that takes it. Returns the refusal if none does. A job whose priority neither
/// a source nor the site's settings give goes behind those that wait in its partition.
std::optional<Placement> submit(Controller& controller, int key, const Job& job, Seconds now);

enum class Submitted : std::uint8_t { Listed, All };

/// Queues the waiting jobs that are not held: those that the sources list and then, with `All`, those of the plan.
/// Of a long array, only the first tasks are queued.
void submitWaiting(Controller& controller, const Scenario& scenario, Seconds now, Submitted which);

} // namespace rackwright::queue
