#pragma once

#include <QImage>
#include <QLineF>
#include <map>
#include <vector>

class QPainter;

namespace rackwright {

using LinesByColour = std::map<QRgb, QList<QLineF>>;

void drawLines(QPainter& painter, const LinesByColour& lines);

/// Rectangles in device pixels, kept in a list and filled one band of rows at a time. A band stays in the processor's
/// cache however often it is painted over, so the screen's memory is written only once.
class Raster {
public:
    void begin(QSize pixels, double ratio, QRgb background);
    /// With stripes of another colour, it is hatched.
    void add(const QRect& pixels, QRgb colour, QRgb stripes);
    /// In logical pixels, behind every rectangle.
    void setLinesBehind(LinesByColour lines) { m_linesBehind = std::move(lines); }
    void paint(QPainter& painter) const;

private:
    struct Fill {
        QRect rect; // within its band
        QRgb colour = 0;
        const QRgb* striped = nullptr;
    };

    void paintBand(int band, QImage& rows) const;
    [[nodiscard]] bool paintInPlace(const QPainter& painter) const;

    QSize m_size;
    int m_period = 1; // of the stripes
    double m_ratio = 1;
    QRgb m_background = 0;
    std::vector<std::vector<Fill>> m_fills; // by band
    LinesByColour m_linesBehind;
    std::map<std::pair<QRgb, QRgb>, std::vector<QRgb>> m_stripedRows;
};

} // namespace rackwright
