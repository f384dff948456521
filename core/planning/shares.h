#pragma once

#include "core/planning/sheets.h"

namespace rackwright {

enum class Holder : std::uint8_t { Job, User, Account, Partition };

/// What one job, user, account or partition has of some nodes.
struct Share {
    QString name; // empty where no source gives it
    JobId job;    // if it is one job's
    int amount = 0;
    NodeList nodes;
};

/// Largest first. They add up to what a census of these nodes has in use, and are in its unit.
[[nodiscard]] std::vector<Share> sharesOf(SheetSource source, Holder holder, std::span<const NodeId> nodes);

} // namespace rackwright
