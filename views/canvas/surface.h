#pragma once

#include "views/canvas/lettering.h"

#include <QImage>
#include <QLineF>

namespace rackwright {

enum class Type : std::uint8_t {
    Name,    // shortened when it does not fit
    Title,   // the same, in bold
    Caption, // whole or not at all
};

/// A picture that is drawn in logical pixels. Rectangles go straight into its memory, which is several times faster
/// than QPainter for a hundred thousand small ones; lines and text follow on top in finish().
class Surface {
public:
    explicit Surface(const QFont& font);

    void begin(QSize size, double pixelRatio, QRgb background, bool withText = true);
    /// Draws through the painter instead, as shapes and text, for a file.
    void begin(QPainter& painter, QSize size, QRgb background);
    const QImage& finish();
    [[nodiscard]] const QImage& image() const { return m_image; }
    [[nodiscard]] QRectF area() const { return m_area; }

    /// Covers at least one pixel.
    void fill(const QRectF& rect, QRgb colour);
    /// Inside the rectangle.
    void frame(const QRectF& rect, QRgb colour, double thickness = 1);
    void dashedFrame(const QRectF& rect, QRgb colour);
    void line(const QLineF& line, QRgb colour);

    /// Returns the width used: 0 if the box is too small for the text.
    double text(const QRectF& box, const QString& text, Type type, QRgb colour,
                Qt::Alignment alignment = Qt::AlignLeft);
    /// Reads from the bottom of the box upwards.
    double upwardText(const QRectF& box, const QString& text, Type type, QRgb colour,
                      Qt::Alignment alignment = Qt::AlignLeft);
    [[nodiscard]] double textWidth(const QString& text, Type type) const;
    /// The height of the smallest box that takes text.
    [[nodiscard]] double textHeight() const { return m_regular.height() - 1; }
    [[nodiscard]] bool takesText(const QRectF& box) const { return m_withText && box.height() >= textHeight(); }

private:
    void flush(QPainter& painter);

    QPainter* m_painter = nullptr;
    QImage m_image;
    QRgb* m_pixels = nullptr;
    int m_width = 0;
    int m_height = 0;
    double m_ratio = 1;
    QRectF m_area;
    bool m_withText = true;
    Lettering m_regular;
    Lettering m_bold;
    Lettering m_upward;
    std::map<QRgb, QList<QLineF>> m_lines;
};

} // namespace rackwright
