#include "views/canvas/viewport.h"

#include <algorithm>
#include <cmath>

namespace rackwright {
namespace {

constexpr QSizeF viewMargin(12, 12); // pixels around what is fitted
constexpr double largestFit = 4.5;   // so that one rack does not fill the window
constexpr double closestFlight = 6;

QSizeF scalesToFit(QSizeF window, QSizeF part)
{
    const QSizeF room = (window - 2 * viewMargin).expandedTo({1, 1});
    return {room.width() / std::max(1.0, part.width()), room.height() / std::max(1.0, part.height())};
}

} // namespace

double fittedHeightScale(QSizeF scene, QSizeF window)
{
    Viewport viewport;
    viewport.setGeometry({QPointF(), scene}, window);
    return viewport.camera().scaleY;
}

double fitnessOf(QSizeF scene, double usedArea, QSizeF window)
{
    const QSizeF scales = scalesToFit(window, scene);
    const double distortion = std::max(scales.width() / scales.height(), scales.height() / scales.width());
    return usedArea / (scene.width() * scene.height()) * std::min(1.0, Viewport::largestStretch / distortion)
           / std::pow(distortion, 0.25);
}

void Viewport::setGeometry(const QRectF& scene, QSizeF window, QSizeF finestDetail)
{
    m_scene = scene.isEmpty() ? QRectF(0, 0, 1, 1) : scene;
    m_window = window;
    const QSizeF scales = scalesToFit(window, m_scene.size()).boundedTo({largestFit, largestFit});
    m_stretch = std::clamp(scales.height() / scales.width(), 1 / largestStretch, largestStretch);
    m_largestScale = std::max(closestFlight, 0.94 * scaleToFit(finestDetail));
}

double Viewport::scaleToFit(QSizeF part) const
{
    const QSizeF scales = scalesToFit(m_window, part);
    return std::min(scales.width(), scales.height() / m_stretch);
}

Camera Viewport::camera() const
{
    const auto [scale, centre] = position();
    const double vertical = scale * m_stretch;
    return {
        scale, vertical, {m_window.width() / 2 - centre.x() * scale, m_window.height() / 2 - centre.y() * vertical}};
}

Viewport::Position Viewport::positionShowing(const QRectF& part) const
{
    const double whole = std::min(largestFit, scaleToFit(m_scene.size()));
    const double scale = std::min(closestFlight, scaleToFit(part.size()));
    // What is nearly all of the scene is better seen with the rest.
    return part == m_scene || scale < 1.15 * whole ? Position{whole, m_scene.center()} : Position{scale, part.center()};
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
    const double scale = std::min(position().scale * factor, m_largestScale);
    if (scale <= positionShowing(m_scene).scale) {
        fit();
        return;
    }
    m_position = {scale,
                  {anchor.x() + (m_window.width() / 2 - pivot.x()) / scale,
                   anchor.y() + (m_window.height() / 2 - pivot.y()) / (scale * m_stretch)}};
}

void Viewport::panBy(QPointF pixels)
{
    const auto [scale, centre] = position();
    moveTo({scale, centre - QPointF(pixels.x() / scale, pixels.y() / (scale * m_stretch))});
}

} // namespace rackwright
