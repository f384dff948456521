#include "views/fabric/groupface.h"

#include <algorithm>
#include <cmath>

namespace rackwright {

GroupFace::GroupFace(const QRectF& bar, int switches, double textHeight)
{
    constexpr double largestLight = 14;
    const double inset = std::min(5.0, bar.width() / 14);
    QRectF room = bar.adjusted(inset, 1, -inset, -std::min(3.0, bar.height() / 8));
    m_label = {room.topLeft(),
               QSizeF(room.width(), std::min(bar.height() - 1, textHeight + (bar.height() < 44 ? 2 : 8)))};
    if (m_label.height() >= textHeight) {
        room.setTop(m_label.bottom());
    }
    m_origin = room.topLeft();
    if (switches == 0 || room.height() < 3) {
        return;
    }
    const auto columnsAt = [&](double aspect) {
        const int rows = std::clamp(qRound(std::sqrt(switches * aspect * room.height() / room.width())), 1, switches);
        return (switches + rows - 1) / rows;
    };
    const auto pitchOf = [&](int columns) {
        return QSizeF(room.width() / columns, room.height() / std::ceil(1.0 * switches / columns));
    };
    m_columns = columnsAt(5);
    m_pitch = pitchOf(m_columns);
    m_areNamed = m_pitch.width() >= 100 && m_pitch.height() >= textHeight + 4;
    if (!m_areNamed) {
        const QSizeF most = pitchOf(columnsAt(1));
        const double side = std::floor(std::min({most.width(), most.height(), largestLight}));
        m_pitch = {side, side};
        m_columns = side < 1 ? 1 : static_cast<int>(room.width() / side);
    }
}

QRectF GroupFace::chip(int index) const
{
    const double gap = std::clamp(std::floor(std::min(m_pitch.width(), m_pitch.height()) / 4), 1.0, 3.0);
    const auto [row, column] = std::div(index, m_columns);
    return {m_origin + QPointF(column * m_pitch.width(), row * m_pitch.height()), m_pitch - QSizeF(gap, gap)};
}

PortGrid::PortGrid(const QRectF& chip, int ports, double textHeight)
{
    const QRectF room = chip.adjusted(4, textHeight + 8, -4, -3);
    if (room.height() <= 0 || room.width() <= 0 || ports == 0) {
        return;
    }
    m_origin = room.topLeft();
    m_rows = std::max(2, 2 * qRound(std::sqrt(ports * room.height() / room.width()) / 2));
    m_pitch = std::min({room.width() / std::ceil(1.0 * ports / m_rows), room.height() / m_rows, 36.0});
}

QRectF PortGrid::port(int index) const
{
    const auto [column, row] = std::div(index, m_rows);
    return {m_origin + QPointF(column, row) * m_pitch, QSizeF(m_pitch - 1, m_pitch - 1)};
}

} // namespace rackwright
