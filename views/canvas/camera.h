#pragma once

#include <QRectF>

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

} // namespace rackwright
