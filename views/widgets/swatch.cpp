#include "views/widgets/swatch.h"

#include <QPainter>
#include <QPainterPath>

namespace rackwright {

NodeLook lookOf(Use use, const Theme& theme)
{
    const auto amber = [&theme](double share) { return blend(theme.card, theme.waste, share); };
    switch (use) {
    case Use::InUse:
        return {theme.busy};
    case Use::Free:
        return {theme.free};
    case Use::Stranded:
        return {amber(0.3), amber(0.85), Mark::Hatched};
    case Use::Blocked:
        return {theme.waste, amber(0.45), Mark::Hatched};
    case Use::Reserved:
        return {amber(0.3), theme.waste, Mark::Hollow};
    case Use::Down:
        return {theme.down, inkOn(theme.down), Mark::Cross};
    default:
        return {theme.free, blend(theme.free, theme.line, 0.7), Mark::Hatched};
    }
}

void paintSwatch(QPainter& painter, const QRectF& rect, const NodeLook& look)
{
    constexpr int period = 6;
    QPainterPath shape;
    shape.addRoundedRect(rect, 2, 2);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(shape, QColor(look.fill));
    if (look.mark == Mark::Hatched) {
        painter.setClipPath(shape, Qt::IntersectClip);
        painter.setPen(QPen(QColor(look.markColour), 1.5));
        for (int x = 0; x < rect.width() + rect.height(); x += period) {
            painter.drawLine(QLineF(rect.left() + x, rect.top(), rect.left() + x - rect.height(), rect.bottom()));
        }
    }
    painter.strokePath(shape, look.mark == Mark::Hollow ? QColor(look.markColour) : QColor(128, 138, 150, 70));
    painter.restore();
}

} // namespace rackwright
