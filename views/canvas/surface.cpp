#include "views/canvas/surface.h"

#include <QFontInfo>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace rackwright {
namespace {

QFont labelFont(QFont font, QFont::Weight weight)
{
    font.setPixelSize(std::max(10, QFontInfo(font).pixelSize() - 1));
    font.setWeight(weight);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace

Surface::Surface(const QFont& font)
    : m_regular(labelFont(font, QFont::Normal))
    , m_bold(labelFont(font, QFont::DemiBold))
    , m_upward(labelFont(font, QFont::Normal))
{
}

void Surface::begin(QSize size, double pixelRatio, QRgb background, bool withText)
{
    m_width = std::max(1, static_cast<int>(std::ceil(size.width() * pixelRatio)));
    m_height = std::max(1, static_cast<int>(std::ceil(size.height() * pixelRatio)));
    if (m_image.size() != QSize(m_width, m_height)) {
        m_image = QImage(m_width, m_height, QImage::Format_RGB32);
    }
    m_image.setDevicePixelRatio(pixelRatio);
    m_image.fill(background);
    m_pixels = reinterpret_cast<QRgb*>(m_image.bits());
    m_ratio = pixelRatio;
    m_area = QRectF(QPointF(), size);
    m_withText = withText;
}

void Surface::begin(QPainter& painter, QSize size, QRgb background)
{
    m_painter = &painter;
    m_area = QRectF(QPointF(), size);
    m_withText = true;
    for (Lettering* lettering : {&m_regular, &m_bold, &m_upward}) {
        lettering->keepAsText();
    }
    painter.fillRect(m_area, QColor(background));
}

const QImage& Surface::finish()
{
    if (m_painter != nullptr) {
        m_painter->save();
        m_painter->setClipRect(m_area);
        flush(*m_painter);
        m_painter->restore();
    } else {
        QPainter painter(&m_image);
        flush(painter);
    }
    return m_image;
}

void Surface::flush(QPainter& painter)
{
    for (const auto& [colour, lines] : std::exchange(m_lines, {})) {
        painter.setPen(QColor(colour));
        painter.drawLines(lines);
    }
    m_regular.flush(painter);
    m_bold.flush(painter);
    painter.rotate(-90);
    m_upward.flush(painter);
}

void Surface::fill(const QRectF& rect, QRgb colour)
{
    if (m_painter != nullptr) {
        m_painter->fillRect(QRectF(rect.topLeft(), rect.size().expandedTo({0.5, 0.5})) & m_area, QColor(colour));
        return;
    }
    // Shifting by two first makes truncation round, and keeps what is off the picture off it.
    const auto toPixel = [this](double position, int limit) {
        return static_cast<int>(std::clamp(position * m_ratio + 2.5, 0.0, limit + 2.0)) - 2;
    };
    const int left = toPixel(rect.left(), m_width);
    const int top = toPixel(rect.top(), m_height);
    const int right = std::min(m_width, std::max(left + 1, toPixel(rect.right(), m_width)));
    const int bottom = std::min(m_height, std::max(top + 1, toPixel(rect.bottom(), m_height)));
    const int start = std::max(0, left);
    const int count = right - start;
    for (int y = std::max(0, top); y < bottom && count > 0; ++y) {
        QRgb* pixel = m_pixels + (static_cast<std::ptrdiff_t>(y) * m_width + start);
        const QRgb* const end = pixel + count;
        for (; end - pixel >= 8; pixel += 8) {
            std::fill_n(pixel, 8, colour); // a fixed count becomes vector stores
        }
        std::fill_n(pixel, end - pixel, colour);
    }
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
    m_lines[colour].push_back(line);
}

double Surface::text(const QRectF& box, const QString& text, Type type, QRgb colour, Qt::Alignment alignment)
{
    if (!takesText(box) || box.width() <= 0 || !box.intersects(m_area)) {
        return 0;
    }
    return (type == Type::Title ? m_bold : m_regular).add(box, text, colour, alignment, type != Type::Caption);
}

double Surface::upwardText(const QRectF& box, const QString& text, Type type, QRgb colour, Qt::Alignment alignment)
{
    const QRectF turned(-box.bottom(), box.left(), box.height(), box.width());
    if (!takesText(turned) || box.height() <= 0 || !box.intersects(m_area)) {
        return 0;
    }
    return m_upward.add(turned, text, colour, alignment, type != Type::Caption);
}

double Surface::textWidth(const QString& text, Type type) const
{
    return (type == Type::Title ? m_bold : m_regular).width(text);
}

} // namespace rackwright
