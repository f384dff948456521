#pragma once

#include "core/fabric/wiring.h"
#include "views/state/nodelooks.h"

#include <set>

namespace rackwright {

/// Things to paint in every view. They are named, so that it outlasts a refresh.
struct Marking {
    enum class Tone : std::uint8_t { Fault, Moved, Added };

    Tone tone = Tone::Fault;
    QString label; // in the legend
    QStringList subjects;
    std::vector<Socket> sockets;

    bool operator==(const Marking&) const = default;
};

/// Markings, found in one cluster.
struct Overlay {
    std::map<SwitchId, QRgb> switches;
    std::map<GroupId, QRgb> groups;
    std::map<Port, QRgb> ports;
    std::vector<std::pair<Plug, QRgb>> cables;
};

/// Paints the marked nodes and pales the rest. Under a marked leaf switch, nodes get a lighter mark, so that the
/// rack and domain views show it too.
[[nodiscard]] Overlay applyMarkings(const std::vector<Marking>& markings, const Cluster& cluster, const Theme& theme,
                                    NodeLooks& looks);

} // namespace rackwright
