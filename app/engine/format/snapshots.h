#pragma once

#include "app/engine/records.h"

namespace rackwright {

/// A topology's text, compressed.
[[nodiscard]] QByteArray packTopology(const Topology& topology);
/// Faults are thrown.
[[nodiscard]] Topology unpackTopology(const QByteArray& packed);

[[nodiscard]] Snapshot snapshotOf(const Topology& topology, const QDateTime& time, const QString& name);
[[nodiscard]] Result<Topology> topologyOf(const Snapshot& snapshot);

} // namespace rackwright
