#pragma once

#include "core/cluster/usage.h"
#include "views/widgets/theme.h"

namespace rackwright {

enum class Colouring : std::uint8_t { State, Job, User, Partition, Domain, Leaf, Power, Origin };

/// State shows as a shape too, for those who cannot tell the colours apart.
enum class Mark : std::uint8_t { None, Hollow, Cross, Alert };

struct NodeLook {
    QRgb fill = 0;
    QRgb markColour = 0;
    Mark mark = Mark::None;
    // Of a node that is partly in use; else 0.
    std::uint8_t gpus = 0;
    std::uint8_t busyGpus = 0;
    QRgb freeFill = 0;

    bool operator==(const NodeLook&) const = default;
};

struct LegendEntry {
    QString label;
    std::vector<NodeLook> looks;
};

struct NodeLooks {
    Table<NodeId, NodeLook> ofNode;
    std::vector<LegendEntry> legend;
};

[[nodiscard]] NodeLooks colourNodes(const Cluster& cluster, const Scenario& scenario, const Usage& usage,
                                    Colouring colouring, const Theme& theme);

/// Greys out, in place, the nodes that a search does not match.
void fadeOthers(NodeLooks& looks, const NodeSet& matches, const Theme& theme);

// The nodes that a planned move leaves, and those that it goes to.
[[nodiscard]] NodeLook vacatedLook(const Theme& theme);
[[nodiscard]] NodeLook arrivalLook(const Theme& theme);

} // namespace rackwright
