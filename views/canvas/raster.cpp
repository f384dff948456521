#include "views/canvas/raster.h"

#include "core/base/ids.h"

#include <QPaintEngine>
#include <QPainter>
#include <algorithm>
#include <atomic>
#include <thread>

namespace rackwright {
namespace {

constexpr int bandRows = 16;

void fillRow(QRgb* row, int count, QRgb colour)
{
    if (count < 8) {
        std::fill_n(row, count, colour);
        return;
    }
    // A fixed count becomes vector stores, and the last may overlap the one before.
    for (int x = 0; x < count - 8; x += 8) {
        std::fill_n(row + x, 8, colour);
    }
    std::fill_n(row + count - 8, 8, colour);
}

} // namespace

void drawLines(QPainter& painter, const LinesByColour& lines)
{
    for (const auto& [colour, each] : lines) {
        painter.setPen(QColor(colour));
        painter.drawLines(each);
    }
}

void Raster::begin(QSize pixels, double ratio, QRgb background)
{
    m_size = pixels;
    m_period = qRound(6 * ratio);
    m_ratio = ratio;
    m_background = background;
    m_fills.resize((pixels.height() + bandRows - 1) / bandRows);
    for (std::vector<Fill>& band : m_fills) {
        band.clear();
    }
    m_linesBehind.clear();
    m_stripedRows.clear();
}

void Raster::add(const QRect& pixels, QRgb colour, QRgb stripes)
{
    const QRgb* striped = nullptr;
    if (stripes != colour) {
        std::vector<QRgb>& row = m_stripedRows[{colour, stripes}];
        for (int x = countOf(row); x < m_size.width() + m_period; ++x) {
            row.push_back(3 * (x % m_period) < m_period ? stripes : colour);
        }
        striped = row.data();
    }
    for (int top = pixels.top(); top <= pixels.bottom() && pixels.width() > 0; top += bandRows - top % bandRows) {
        const int rows = std::min(pixels.bottom() + 1 - top, bandRows - top % bandRows);
        m_fills[top / bandRows].push_back({{pixels.left(), top % bandRows, pixels.width(), rows}, colour, striped});
    }
}

void Raster::paintBand(int band, QImage& rows) const
{
    rows.fill(m_background);
    if (!m_linesBehind.empty()) {
        QPainter behind(&rows);
        behind.translate(0, -band * bandRows);
        behind.scale(m_ratio, m_ratio);
        drawLines(behind, m_linesBehind);
    }
    auto* const first = reinterpret_cast<QRgb*>(rows.bits());
    const qsizetype stride = rows.bytesPerLine() / qsizetype{sizeof(QRgb)};
    for (const auto [rect, colour, striped] : m_fills[band]) {
        for (int y = rect.top(); y <= rect.bottom(); ++y) {
            QRgb* const row = first + y * stride + rect.left();
            if (striped == nullptr) {
                fillRow(row, rect.width(), colour);
            } else { // a piece of the same striped row, a pixel further on
                std::copy_n(striped + (rect.left() + band * bandRows + y) % m_period, rect.width(), row);
            }
        }
    }
}

/// Straight into the window's pixels and on two cores, where the painter would only copy all of it there.
bool Raster::paintInPlace(const QPainter& painter) const
{
    auto* const target = dynamic_cast<QImage*>(painter.paintEngine()->paintDevice());
    const QTransform transform = painter.deviceTransform();
    const QRect place(transform.map(QPointF()).toPoint(), m_size);
    const QRegion clip = painter.paintEngine()->systemClip();
    if (target == nullptr
        || (target->format() != QImage::Format_RGB32 && target->format() != QImage::Format_ARGB32_Premultiplied)
        || transform.isScaling() || painter.hasClipping() || !target->rect().contains(place)
        || (!clip.isEmpty() && !(QRegion(place) - clip).isEmpty())) {
        return false;
    }
    const qsizetype stride = target->bytesPerLine();
    uchar* const corner = target->bits() + place.top() * stride + place.left() * qsizetype{sizeof(QRgb)};
    std::atomic<int> next = 0;
    const auto work = [&] {
        for (int band = next++; band < countOf(m_fills); band = next++) {
            QImage rows(corner + stride * band * bandRows, m_size.width(),
                        std::min(bandRows, m_size.height() - band * bandRows), stride, QImage::Format_RGB32);
            paintBand(band, rows);
        }
    };
    const std::jthread helper(work);
    work();
    return true;
}

void Raster::paint(QPainter& painter) const
{
    painter.save();
    painter.scale(1 / m_ratio, 1 / m_ratio);
    if (!paintInPlace(painter)) {
        QImage rows(m_size.width(), bandRows, QImage::Format_RGB32);
        for (int band = 0; band < countOf(m_fills); ++band) {
            paintBand(band, rows);
            painter.drawImage(0, band * bandRows, rows);
        }
    }
    painter.restore();
}

} // namespace rackwright
