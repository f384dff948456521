#pragma once

#include "views/canvas/camera.h"

#include <optional>

namespace rackwright {

/// Which part of a scene is seen, and the rules of zooming and panning. It follows the whole scene until it is moved.
class Viewport {
public:
    struct Position {
        double scale = 1;
        QPointF centre;
    };

    /// A stretching viewport never makes the scene lower than the window, so a wide, flat scene stays legible.
    explicit Viewport(bool stretches)
        : m_stretches(stretches)
    {
    }

    void setGeometry(const QRectF& scene, QSizeF window);
    [[nodiscard]] Camera camera() const;
    [[nodiscard]] Position position() const { return m_position.value_or(positionShowing(m_scene)); }
    [[nodiscard]] Position positionShowing(const QRectF& part) const;
    [[nodiscard]] bool showsEverything() const;
    [[nodiscard]] QRectF scene() const { return m_scene; }

    void fit() { m_position.reset(); }
    void moveTo(Position position);
    /// The scene point under `pivot` stays there.
    void zoomAt(QPointF pivot, double factor);
    void panBy(QPointF pixels);

private:
    [[nodiscard]] double verticalScale(double scale) const;

    bool m_stretches;
    QRectF m_scene{0, 0, 1, 1};
    QSizeF m_window{1, 1};
    std::optional<Position> m_position;
};

} // namespace rackwright
