#pragma once

#include "core/simulation/nodepool.h"
#include "core/simulation/settings.h"

namespace rackwright::sim {

/// What a job needs: `count` pieces of `size` nodes and one of `rest`, each within a unit.
struct Shape {
    Shape(const NodePool& pool, int nodeCount, int segmentSize);

    int nodes;
    int segment; // as it was asked for
    int size;
    int count;
    int rest;
};

struct Choice {
    NodeList nodes;         // none if it does not fit
    bool isHarmful = false; // backfill should pass it over
};

/// A policy's choice of nodes, for one run.
class Placer {
public:
    Placer() = default;
    virtual ~Placer() = default;
    Q_DISABLE_COPY_MOVE(Placer)

    [[nodiscard]] virtual bool fits(const Shape& shape, const Room& room) const;
    /// For a shape that fits. The room is as it was afterwards. `deadline` is when the job's limit would end.
    [[nodiscard]] virtual Choice choose(const Shape& shape, Room& room, Seconds now, Seconds deadline) = 0;
    /// If not, its choice depends on the shape and the room alone.
    [[nodiscard]] virtual bool looksAtTime() const { return false; }

    // What has become of nodes, for a policy that keeps track.
    virtual void noteHeld(const Shape& /*shape*/, std::span<const NodeId> /*nodes*/, Seconds /*deadline*/) {}
    virtual void noteReleased(std::span<const NodeId> /*nodes*/) {}
    virtual void noteUnusable(NodeId /*node*/, bool /*isUnusable*/) {}
};

/// Takes a piece from the first of the fullest units that hold it.
void takeBestFit(Room& room, int size, NodeList& taken);

} // namespace rackwright::sim
