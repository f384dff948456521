#include "views/canvas/lettering.h"

#include "core/base/finding.h"

#include <QGlyphRun>
#include <QPainter>
#include <QTextLayout>

#include <algorithm>
#include <cmath>

namespace rackwright {
namespace {

QString printable(const QString& text)
{
    return excerpt(text, static_cast<int>(text.size()));
}

} // namespace

Lettering::Lettering(const QFont& font)
    : m_font(font)
    , m_metrics(font)
    , m_rawFont(QRawFont::fromFont(font))
    , m_height(std::min(m_metrics.height(), 1.25 * m_rawFont.pixelSize()))
    , m_capHeight(m_metrics.capHeight())
{
    const auto glyphOf = [this](QChar character) {
        return Glyph{m_rawFont.glyphIndexesForString(character).value(0), m_metrics.horizontalAdvance(character)};
    };
    for (char16_t code = u' '; code <= u'~'; ++code) {
        m_ascii.at(code) = glyphOf(code);
    }
}

bool Lettering::isSimple(const QString& text)
{
    return std::ranges::all_of(text, [](QChar character) { return character >= u' ' && character <= u'~'; });
}

const Lettering::Shape& Lettering::shapeOf(const QString& text) const
{
    constexpr qsizetype mostKept = 8192;
    if (const auto known = m_shapes.constFind(text); known != m_shapes.constEnd()) {
        return *known;
    }
    if (m_shapes.size() >= mostKept) {
        m_shapes.clear();
    }
    QTextLayout layout(printable(text), m_font);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    return *m_shapes.insert(text, {layout.glyphRuns(), line.ascent(), line.horizontalAdvance()});
}

double Lettering::width(const QString& text) const
{
    if (!isSimple(text)) {
        return shapeOf(text).width;
    }
    double total = 0;
    for (const QChar character : text) {
        total += m_ascii[character.unicode()].advance;
    }
    return total;
}

void Lettering::add(const QRectF& box, const QString& text, QRgb colour)
{
    QPointF position(std::round(box.left()), std::round(box.center().y() + m_capHeight / 2));
    Run& run = m_runs[colour];
    if (m_keepsText || !isSimple(text)) {
        run.shaped.emplace_back(position, text);
        return;
    }
    for (const QChar character : text) {
        const Glyph& glyph = m_ascii[character.unicode()];
        run.glyphs.push_back(glyph.index);
        run.positions.push_back(position);
        position.rx() += glyph.advance;
    }
}

void Lettering::paint(QPainter& painter) const
{
    painter.setFont(m_font);
    for (const auto& [colour, run] : m_runs) {
        painter.setPen(QColor(colour));
        if (!run.glyphs.isEmpty()) {
            QGlyphRun glyphs;
            glyphs.setRawFont(m_rawFont);
            glyphs.setGlyphIndexes(run.glyphs);
            glyphs.setPositions(run.positions);
            painter.drawGlyphRun({}, glyphs);
        }
        for (const auto& [position, text] : run.shaped) {
            if (m_keepsText) {
                painter.drawText(position, printable(text));
                continue;
            }
            const Shape& shape = shapeOf(text);
            for (const QGlyphRun& glyphs : shape.runs) {
                painter.drawGlyphRun(position - QPointF(0, shape.ascent), glyphs);
            }
        }
    }
}

} // namespace rackwright
