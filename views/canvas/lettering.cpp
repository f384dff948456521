#include "views/canvas/lettering.h"

#include "core/base/finding.h"

#include <QGlyphRun>
#include <QPainter>
#include <QTextLayout>

#include <algorithm>
#include <cmath>

namespace rackwright {
namespace {

constexpr qsizetype fewestLetters = 3;

QString printable(const QString& text)
{
    return excerpt(text, static_cast<int>(text.size()));
}

double alignedStart(const QRectF& box, double width, Qt::Alignment alignment)
{
    if (alignment.testFlag(Qt::AlignHCenter)) {
        return std::round(box.center().x() - width / 2);
    }
    return std::round(alignment.testFlag(Qt::AlignRight) ? box.right() - width : box.left());
}

} // namespace

Lettering::Lettering(const QFont& font)
    : m_font(font)
    , m_metrics(font)
    , m_rawFont(QRawFont::fromFont(font))
{
    const auto glyphOf = [this](QChar character) {
        return Glyph{m_rawFont.glyphIndexesForString(character).value(0), m_metrics.horizontalAdvance(character)};
    };
    for (char16_t code = u' '; code <= u'~'; ++code) {
        m_ascii.at(code) = glyphOf(code);
    }
    m_ellipsis = glyphOf(u'…');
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

double Lettering::add(const QRectF& box, const QString& text, QRgb colour, Qt::Alignment alignment, bool mayShorten)
{
    double used = width(text);
    const bool isTooLong = used > box.width();
    if (isTooLong && !mayShorten) {
        return 0;
    }
    const double baseline = std::round(box.center().y() + m_metrics.capHeight() / 2);
    if (!isSimple(text)) {
        const QString shown =
            isTooLong ? m_metrics.elidedText(printable(text.right(200)), Qt::ElideLeft, box.width()) : text;
        used = isTooLong ? width(shown) : used;
        m_runs[colour].shaped.emplace_back(QPointF(alignedStart(box, used, alignment), baseline), shown);
        return used;
    }
    qsizetype first = 0;
    for (used += isTooLong ? m_ellipsis.advance : 0; used > box.width() && first < text.size(); ++first) {
        used -= m_ascii[text[first].unicode()].advance;
    }
    if (isTooLong && text.size() - first < fewestLetters) {
        return 0;
    }
    Run& run = m_runs[colour];
    if (m_keepsText) {
        run.shaped.emplace_back(QPointF(alignedStart(box, used, alignment), baseline),
                                (isTooLong ? QStringLiteral("…") : QString()) + text.sliced(first));
        return used;
    }
    double x = alignedStart(box, used, alignment);
    const auto set = [&](const Glyph& glyph) {
        run.glyphs.push_back(glyph.index);
        run.positions.push_back({x, baseline});
        x += glyph.advance;
    };
    if (isTooLong) {
        set(m_ellipsis);
    }
    for (const QChar character : QStringView(text).sliced(first)) {
        set(m_ascii[character.unicode()]);
    }
    return used;
}

void Lettering::flush(QPainter& painter)
{
    painter.setFont(m_font);
    for (const auto& [colour, run] : std::exchange(m_runs, {})) {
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
