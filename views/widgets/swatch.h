#pragma once

#include "core/cluster/usage.h"
#include "views/widgets/theme.h"

class QPainter;

namespace rackwright {

/// State shows as a shape too, for those who cannot tell the colours apart.
enum class Mark : std::uint8_t { None, Hollow, Hatched, Cross, Alert };

/// How a node looks, and with it the swatch or the bar that stands for such nodes.
struct NodeLook {
    QRgb fill = 0;
    QRgb markColour = 0;
    Mark mark = Mark::None;
    // Of a node that is partly in use, or that jobs share; else 0.
    std::uint8_t gpus = 0;
    std::uint8_t busyGpus = 0;
    QRgb freeFill = 0;

    /// The one colour that stands for it where there is no room for a mark.
    [[nodiscard]] QRgb farColour() const { return mark == Mark::Hatched ? blend(fill, markColour, 0.6) : fill; }

    bool operator==(const NodeLook&) const = default;
};

/// The same on every page.
[[nodiscard]] NodeLook lookOf(Use use, const Theme& theme);

void paintSwatch(QPainter& painter, const QRectF& rect, const NodeLook& look);

} // namespace rackwright
