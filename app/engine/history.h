#pragma once

#include "app/engine/project.h"

namespace rackwright {

/// Older snapshots give way to it if there are too many, unnamed ones first. It takes a moment for a large cluster.
void keepSnapshot(Records& records, const Topology& topology, const QString& name);

/// After sources were read: keeps the earlier real cluster if a refresh has changed its meaning, and adds a sample of
/// the later one. `before` may be empty.
void recordHistory(Project& project, const Project& before);

} // namespace rackwright
