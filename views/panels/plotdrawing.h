#pragma once

#include "views/drawing.h"

#include <QPicture>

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

} // namespace rackwright
