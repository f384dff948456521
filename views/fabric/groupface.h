#pragma once

#include "views/canvas/surface.h"

namespace rackwright {

/// How the bar of a switch group is divided at its size on screen: a line for its name, and a chip for each switch.
/// Chips are small lights until they have room for their names.
class GroupFace {
public:
    GroupFace(const QRectF& bar, int switches, double textHeight);

    [[nodiscard]] QRectF label() const { return m_label; }
    [[nodiscard]] bool hasChips() const { return std::min(m_pitch.width(), m_pitch.height()) >= 3; }
    [[nodiscard]] bool hasNamedChips() const { return m_areNamed; }
    [[nodiscard]] QRectF chip(int index) const;

private:
    QRectF m_label;
    QPointF m_origin;
    QSizeF m_pitch{0, 0};
    int m_columns = 1;
    bool m_areNamed = false;
};

/// The ports on the front of a switch's chip. They count down, then across.
class PortGrid {
public:
    PortGrid(const QRectF& chip, int ports, double textHeight);

    [[nodiscard]] bool isShown() const { return m_pitch >= 5; }
    /// From 0.
    [[nodiscard]] QRectF port(int index) const;

private:
    QPointF m_origin;
    int m_rows = 2;
    double m_pitch = 0;
};

} // namespace rackwright
