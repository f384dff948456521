#pragma once

#include "views/widgets/drawing.h"

#include <QPicture>

#include "views/widgets/theme.h"
#include <qcustomplot.h>

namespace rackwright {

[[nodiscard]] inline Drawing drawingOf(QCustomPlot& plot, QSize size)
{
    QPicture picture;
    QCPPainter recorder(&picture);
    recorder.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching | QCPPainter::pmNonCosmetic);
    plot.toPainter(&recorder, size.width(), size.height());
    recorder.end();
    return {size, [picture](QPainter& painter) { painter.drawPicture(0, 0, picture); }};
}

inline void styleAxis(QCPAxis& axis, const Theme& theme, const QFont& font)
{
    axis.setBasePen(QColor(theme.border));
    axis.setTickPen(Qt::NoPen);
    axis.setSubTicks(false);
    axis.setTickLabelColor(theme.mutedText);
    axis.setTickLabelFont(font);
    axis.setLabelColor(theme.mutedText);
    axis.setLabelFont(font);
    axis.setNumberFormat(QStringLiteral("g"));
    axis.setNumberPrecision(7);
    axis.grid()->setPen(QColor(blend(theme.card, theme.border, 0.6)));
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

inline void styleLegend(QCPLegend& legend, const Theme& theme, const QFont& font)
{
    legend.setFont(font);
    legend.setTextColor(theme.text);
    legend.setBrush(QColor(theme.card));
    legend.setBorderPen(QColor(theme.border));
}

} // namespace rackwright
