#pragma once

#include "views/canvas/lettering.h"

#include "views/canvas/raster.h"
#include <QImage>
#include <QLineF>

namespace rackwright {

enum class Type : std::uint8_t {
    Small,
    Caption,
    Title, // only for the name of a rack, a domain, a switch group or a section
    Large,
};

/// A picture that is drawn in logical pixels. Rectangles go to a raster of our own, which is several times faster than
/// QPainter for a hundred thousand small ones; lines and text follow on top.
class Surface {
public:
    explicit Surface(const QFont& font);

    void begin(QSize size, double pixelRatio, QRgb background, bool withText = true);
    /// Draws through the painter instead, as shapes and text, for a file.
    void begin(QPainter& painter, QSize size, QRgb background);
    /// Shows what was drawn since begin(), as often as needed. For a file, it adds the lines and the text.
    void paint(QPainter& painter);
    [[nodiscard]] double pixelRatio() const { return m_ratio; }
    [[nodiscard]] QRectF area() const { return m_area; }

    /// Covers at least one pixel.
    void fill(const QRectF& rect, QRgb colour);
    /// Inside the rectangle.
    void frame(const QRectF& rect, QRgb colour, double thickness = 1);
    void dashedFrame(const QRectF& rect, QRgb colour);
    void line(const QLineF& line, QRgb colour);

    void hatch(const QRectF& rect, QRgb ground, QRgb stripes);
    /// Before anything is filled: what follows covers the lines so far.
    void putLinesBehind();

    /// The text stands whole, or not at all. Returns the width used: 0 if the box or the picture would cut it.
    double text(const QRectF& box, const QString& text, Type type, QRgb colour,
                Qt::Alignment alignment = Qt::AlignLeft);
    /// No later text or line is put there.
    void reserve(const QRectF& rect) { m_reserved.push_back(rect); }
    [[nodiscard]] double textWidth(const QString& text, Type type) const { return letteringOf(type).width(text); }
    /// The height of the smallest box that takes text.
    [[nodiscard]] double textHeight(Type type = Type::Caption) const { return letteringOf(type).height() - 1; }
    [[nodiscard]] bool takesText(const QRectF& box, Type type = Type::Caption) const
    {
        return m_withText && box.height() >= textHeight(type);
    }

private:
    [[nodiscard]] const Lettering& letteringOf(Type type) const
    {
        return m_letterings.at(static_cast<std::size_t>(type));
    }
    [[nodiscard]] QRect pixelsOf(const QRectF& rect) const;

    QPainter* m_painter = nullptr;
    Raster m_raster;
    int m_width = 0;
    int m_height = 0;
    double m_ratio = 1;
    QRectF m_area;
    bool m_withText = true;
    std::array<Lettering, 4> m_letterings; // by Type
    std::vector<QRectF> m_reserved;
    LinesByColour m_lines;
};

} // namespace rackwright
