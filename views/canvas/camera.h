#pragma once

#include <QRectF>

#include <algorithm>

namespace rackwright {

/// Maps scene units to logical pixels.
struct Camera {
    double scaleX = 1;
    double scaleY = 1;
    QPointF offset; // where the scene's origin lands

    [[nodiscard]] QPointF toScreen(QPointF point) const
    {
        return {point.x() * scaleX + offset.x(), point.y() * scaleY + offset.y()};
    }
    [[nodiscard]] QRectF toScreen(const QRectF& rect) const
    {
        return {toScreen(rect.topLeft()), QSizeF(rect.width() * scaleX, rect.height() * scaleY)};
    }
    [[nodiscard]] QPointF toScene(QPointF point) const
    {
        return {(point.x() - offset.x()) / scaleX, (point.y() - offset.y()) / scaleY};
    }
    [[nodiscard]] QRectF toScene(const QRectF& rect) const
    {
        return {toScene(rect.topLeft()), toScene(rect.bottomRight())};
    }
};

/// QRectF::intersects for rectangles of positive size. It is inline, as a frame asks it 100,000 times.
[[nodiscard]] inline bool overlap(const QRectF& first, const QRectF& second)
{
    return first.left() < second.right() && second.left() < first.right() && first.top() < second.bottom()
           && second.top() < first.bottom();
}

/// A cell that fills its pitch, less the gap to the next. The gap is whole pixels, so that all gaps look alike.
[[nodiscard]] inline QRectF lessGap(const QRectF& cell)
{
    const auto gap = [](double pitch) { return pitch < 3 ? 0 : 1 + static_cast<int>(pitch >= 20); };
    const int least = gap(std::min(cell.width(), cell.height()));
    return cell.adjusted(0, 0, -std::min(gap(cell.width()), least + 1), -least);
}

} // namespace rackwright
