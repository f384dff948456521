#include "views/canvas/viewport.h"

#include <algorithm>

namespace rackwright {
namespace {

constexpr QSizeF viewMargin(20, 14); // pixels around what is fitted; the racks' unit numbers stand at the side
constexpr double largestFit = 2.2;   // so that one rack does not fill the window
constexpr double largestStretch = 1.5;
constexpr double largestScale = 24;
constexpr double largestStretchedScale = 10; // at which every port has its number

QSizeF scalesToFit(QSizeF window, QSizeF part)
{
    const QSizeF room = (window - 2 * viewMargin).expandedTo({1, 1});
    return {room.width() / std::max(1.0, part.width()), room.height() / std::max(1.0, part.height())};
}

} // namespace

void Viewport::setGeometry(const QRectF& scene, QSizeF window)
{
    m_scene = scene.isEmpty() ? QRectF(0, 0, 1, 1) : scene;
    m_window = window;
}

double Viewport::verticalScale(double scale) const
{
    return m_stretches ? std::max(scale, std::min(largestStretch, scalesToFit(m_window, m_scene.size()).height()))
                       : scale;
}

Camera Viewport::camera() const
{
    const auto [scale, centre] = position();
    const double vertical = verticalScale(scale);
    return {
        scale, vertical, {m_window.width() / 2 - centre.x() * scale, m_window.height() / 2 - centre.y() * vertical}};
}

Viewport::Position Viewport::positionShowing(const QRectF& part) const
{
    const QSizeF scales = scalesToFit(m_window, part.size());
    const double scale = std::min({part == m_scene ? largestFit : 2 * largestFit, scales.width(), scales.height()});
    const bool showsFullHeight = m_stretches && verticalScale(scale) > scale;
    return {scale, {part.center().x(), (showsFullHeight ? m_scene : part).center().y()}};
}

bool Viewport::showsEverything() const
{
    return camera().toScene(QRectF(QPointF(), m_window)).contains(m_scene);
}

void Viewport::moveTo(Position position)
{
    position.centre = {std::clamp(position.centre.x(), m_scene.left(), m_scene.right()),
                       std::clamp(position.centre.y(), m_scene.top(), m_scene.bottom())};
    m_position = position;
}

void Viewport::zoomAt(QPointF pivot, double factor)
{
    const QPointF anchor = camera().toScene(pivot);
    const double whole = positionShowing(m_scene).scale;
    const double scale = std::min(position().scale * factor, m_stretches ? largestStretchedScale : largestScale);
    if (scale <= whole) {
        fit();
        return;
    }
    m_position = {scale,
                  {anchor.x() + (m_window.width() / 2 - pivot.x()) / scale,
                   anchor.y() + (m_window.height() / 2 - pivot.y()) / verticalScale(scale)}};
}

void Viewport::panBy(QPointF pixels)
{
    const auto [scale, centre] = position();
    moveTo({scale, centre - QPointF(pixels.x() / scale, pixels.y() / verticalScale(scale))});
}

} // namespace rackwright
