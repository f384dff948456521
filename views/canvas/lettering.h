#pragma once

#include <QFont>
#include <QFontMetricsF>
#include <QList>
#include <QRawFont>
#include <QRgb>

#include <array>
#include <map>
#include <vector>

class QPainter;

namespace rackwright {

/// Labels in one font, collected and then drawn in one call for each colour. Shaping each label on its own took
/// most of a frame, so ASCII is set from a table of glyphs, and only other text goes through Qt's layout.
class Lettering {
public:
    explicit Lettering(const QFont& font);

    [[nodiscard]] double height() const { return m_metrics.height(); }
    [[nodiscard]] double width(const QString& text) const;

    /// Centres the text across the box and aligns it along it. Text that is too long loses its start, since names
    /// differ at their ends, or is left out if `mayShorten` is false. Returns the width used.
    double add(const QRectF& box, const QString& text, QRgb colour, Qt::Alignment alignment, bool mayShorten);
    void flush(QPainter& painter);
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

    [[nodiscard]] static bool isSimple(const QString& text);

    QFont m_font;
    QFontMetricsF m_metrics;
    QRawFont m_rawFont;
    std::array<Glyph, 128> m_ascii{};
    Glyph m_ellipsis;
    bool m_keepsText = false;
    std::map<QRgb, Run> m_runs;
};

} // namespace rackwright
