#pragma once

#include "core/cluster/cluster.h"
#include "core/fabric/wiring.h"

#include <QRectF>

#include <stop_token>

namespace rackwright {

/// A bundle's right-angled way from the lower box to the upper: up, across, and up again.
struct BundlePath {
    QPointF start;
    QPointF end;
    double crossingY = 0;
    double room = 0; // the width that is its alone, for a label
    QString label;
    QString brief; // for where the label does not fit
};

enum class PortUse : std::uint8_t { Empty, ToHost, ToSwitch };

/// Where everything in the fabric view goes, in scene units, with the text that does not change from frame to frame.
struct FabricLayout {
    static constexpr double narrowestBox = 40;

    Table<GroupId, QRectF> boxes;
    Table<GroupId, QString> captions;
    Table<GroupId, QRectF> shelves; // around the nodes under a leaf
    Table<NodeId, QRectF> cells;
    NodeList loose; // under no switch
    QRectF looseShelf;
    std::vector<BundlePath> paths; // in the order of Hierarchy::bundles
    Table<SwitchId, std::vector<PortUse>> ports;
    Rails rails;
    QRectF bounds;
};

/// Lays the switch groups out with Graphviz, tiers from top to bottom. Blocks, so call it off the GUI thread.
[[nodiscard]] Parsed<FabricLayout> layOutFabric(const Cluster& cluster, const std::stop_token& stop);

} // namespace rackwright
