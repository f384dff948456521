#pragma once

#include <QFont>
#include <QFontMetricsF>
#include <QGlyphRun>
#include <QHash>
#include <QList>
#include <QRawFont>
#include <QRgb>

#include <array>
#include <map>
#include <vector>

class QPainter;

namespace rackwright {

/// Labels in one font, collected and then drawn in one call for each colour. Shaping each label on its own took
/// most of a frame, so ASCII is set from a table of glyphs, and other text goes through Qt's layout only once.
class Lettering {
public:
    explicit Lettering(const QFont& font);

    /// Without the wide leading of Chinese and Japanese fonts, which would keep labels out of boxes that hold them.
    [[nodiscard]] double height() const { return m_height; }
    [[nodiscard]] double width(const QString& text) const;

    /// Centres the text on the height of the box, from its left.
    void add(const QRectF& box, const QString& text, QRgb colour);
    void paint(QPainter& painter) const;
    void clear() { m_runs.clear(); }
    /// From now on labels are drawn as text, not glyphs, so that a file keeps them searchable.
    void keepAsText() { m_keepsText = true; }

private:
    struct Glyph {
        quint32 index = 0;
        double advance = 0;
    };
    struct Run {
        QList<quint32> glyphs;
        QList<QPointF> positions;
        std::vector<std::pair<QPointF, QString>> shaped;
    };
    struct Shape {
        QList<QGlyphRun> runs; // from the top of the line
        double ascent = 0;
        double width = 0;
    };

    [[nodiscard]] static bool isSimple(const QString& text);
    /// It lasts until the next call.
    [[nodiscard]] const Shape& shapeOf(const QString& text) const;

    QFont m_font;
    QFontMetricsF m_metrics;
    QRawFont m_rawFont;
    double m_height;
    double m_capHeight;
    std::array<Glyph, 128> m_ascii{};
    bool m_keepsText = false;
    std::map<QRgb, Run> m_runs;
    mutable QHash<QString, Shape> m_shapes;
};

} // namespace rackwright
