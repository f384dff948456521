#include "views/canvas/surface.h"

#include <QFontInfo>
#include <QPainter>

#include "views/widgets/swatch.h"
#include <algorithm>
#include <cmath>

namespace rackwright {
namespace {

QFont labelFont(QFont font, int pixelsMore, QFont::Weight weight)
{
    font.setPixelSize(std::max(10, QFontInfo(font).pixelSize() + pixelsMore));
    font.setWeight(weight);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace

Surface::Surface(const QFont& font)
    : m_letterings{Lettering(labelFont(font, -3, QFont::Normal)), Lettering(labelFont(font, -1, QFont::Normal)),
                   Lettering(labelFont(font, -1, QFont::Medium)), Lettering(labelFont(font, 9, QFont::Normal))}
{
}

void Surface::begin(QSize size, double pixelRatio, QRgb background, bool withText)
{
    m_width = std::max(1, static_cast<int>(std::ceil(size.width() * pixelRatio)));
    m_height = std::max(1, static_cast<int>(std::ceil(size.height() * pixelRatio)));
    m_raster.begin({m_width, m_height}, pixelRatio, background);
    m_ratio = pixelRatio;
    m_area = QRectF(QPointF(), size);
    m_withText = withText;
    m_lines.clear();
    m_reserved.clear();
    std::ranges::for_each(m_letterings, &Lettering::clear);
}

void Surface::begin(QPainter& painter, QSize size, QRgb background)
{
    begin(size, 1, background);
    m_painter = &painter;
    std::ranges::for_each(m_letterings, &Lettering::keepAsText);
    painter.fillRect(m_area, QColor(background));
}

void Surface::putLinesBehind()
{
    if (m_painter == nullptr) {
        m_raster.setLinesBehind(std::exchange(m_lines, {}));
    } else {
        paint(*m_painter);
        m_lines.clear();
    }
}

void Surface::paint(QPainter& painter)
{
    painter.save();
    if (m_painter == nullptr) {
        m_raster.paint(painter);
    } else {
        painter.setClipRect(m_area);
    }
    drawLines(painter, m_lines);
    for (const Lettering& lettering : m_letterings) {
        lettering.paint(painter);
    }
    painter.restore();
}

QRect Surface::pixelsOf(const QRectF& rect) const
{
    // Shifting by two first makes truncation round, and keeps what is off the picture off it.
    const auto toPixel = [this](double position, int limit) {
        return static_cast<int>(std::clamp(position * m_ratio + 2.5, 0.0, limit + 2.0)) - 2;
    };
    const int left = toPixel(rect.left(), m_width);
    const int top = toPixel(rect.top(), m_height);
    const int right = std::min(m_width, std::max(left + 1, toPixel(rect.right(), m_width)));
    const int bottom = std::min(m_height, std::max(top + 1, toPixel(rect.bottom(), m_height)));
    return {QPoint(std::max(0, left), std::max(0, top)), QPoint(right - 1, bottom - 1)};
}

void Surface::fill(const QRectF& rect, QRgb colour)
{
    if (m_painter != nullptr) {
        m_painter->fillRect(QRectF(rect.topLeft(), rect.size().expandedTo({0.5, 0.5})) & m_area, QColor(colour));
        return;
    }
    m_raster.add(pixelsOf(rect), colour, colour);
}

void Surface::hatch(const QRectF& rect, QRgb ground, QRgb stripes)
{
    if (m_painter != nullptr) {
        paintSwatch(*m_painter, rect & m_area, {ground, stripes, Mark::Hatched});
        return;
    }
    m_raster.add(pixelsOf(rect), ground, stripes);
}

void Surface::frame(const QRectF& rect, QRgb colour, double thickness)
{
    fill({rect.left(), rect.top(), rect.width(), thickness}, colour);
    fill({rect.left(), rect.bottom() - thickness, rect.width(), thickness}, colour);
    fill({rect.left(), rect.top(), thickness, rect.height()}, colour);
    fill({rect.right() - thickness, rect.top(), thickness, rect.height()}, colour);
}

void Surface::dashedFrame(const QRectF& rect, QRgb colour)
{
    constexpr double dash = 4;
    constexpr double period = 7;
    const QRectF seen = rect & m_area;
    for (int step = 0; step * period < seen.width(); ++step) {
        const double length = std::min(dash, seen.width() - step * period);
        fill({seen.left() + step * period, rect.top(), length, 1}, colour);
        fill({seen.left() + step * period, rect.bottom() - 1, length, 1}, colour);
    }
    for (int step = 0; step * period < seen.height(); ++step) {
        const double length = std::min(dash, seen.height() - step * period);
        fill({rect.left(), seen.top() + step * period, 1, length}, colour);
        fill({rect.right() - 1, seen.top() + step * period, 1, length}, colour);
    }
}

void Surface::line(const QLineF& line, QRgb colour)
{
    if (std::ranges::none_of(m_reserved, [&line](const QRectF& rect) { return rect.contains(line.center()); })) {
        m_lines[colour].push_back(line);
    }
}

double Surface::text(const QRectF& box, const QString& text, Type type, QRgb colour, Qt::Alignment alignment)
{
    if (!takesText(box, type) || box.width() <= 0 || !box.intersects(m_area)) {
        return 0;
    }
    QRectF place(0, 0, textWidth(text, type), textHeight(type));
    place.moveCenter(box.center());
    if (alignment.testFlag(Qt::AlignLeft)) {
        place.moveLeft(box.left());
    } else if (alignment.testFlag(Qt::AlignRight)) {
        place.moveRight(box.right());
    }
    if (place.width() > box.width() || !m_area.contains(place)
        || std::ranges::any_of(m_reserved, [&place](const QRectF& rect) { return rect.intersects(place); })) {
        return 0;
    }
    m_letterings.at(static_cast<std::size_t>(type)).add(place, text, colour);
    return place.width();
}

} // namespace rackwright
