#pragma once

#include "core/placement/scheduler.h"

namespace rackwright {

/// How many more slots of one size a choice of nodes leaves than another does.
struct SlotGain {
    int size = 0; // in nodes; 0 if the two leave the same
    int count = 0;
};

/// Rackwright's what-if, which Slurm does not have: it keeps large slots whole. A slot is a power of two of free nodes
/// in one block or leaf. It starts the same jobs as Slurm, and takes Slurm's choice unless its own leaves larger slots.
class SlotPacker {
public:
    explicit SlotPacker(const Scheduler& slurm)
        : m_slurm(slurm)
    {
    }

    [[nodiscard]] NodeList choose(const JobRequest& request, const Occupancy& occupancy) const;
    /// At the largest size at which they differ.
    [[nodiscard]] SlotGain gainOver(const JobRequest& request, const Occupancy& occupancy, const NodeList& choice,
                                    const NodeList& other) const;

private:
    [[nodiscard]] NodeList improve(const JobRequest& request, const Occupancy& occupancy,
                                   const NodeList& slurmChoice) const;

    const Scheduler& m_slurm;
};

} // namespace rackwright
