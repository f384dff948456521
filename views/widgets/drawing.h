#pragma once

#include "core/base/finding.h"

#include <QRgb>
#include <QSize>

#include <functional>

class QPainter;

namespace rackwright {

/// A view or chart that can be painted on any device, from the origin, as shapes and text.
struct Drawing {
    QSize size;
    std::function<void(QPainter&)> paint;
    QString title;
};

/// Under a heading, so that the picture explains itself outside the window.
[[nodiscard]] Drawing titled(const Drawing& drawing, const QString& title, const QString& subtitle, QRgb background);

/// The resolution at which a device shows drawings at their own size.
[[nodiscard]] int drawingResolution();

/// As PNG, SVG or PDF, by the path's suffix. The file is replaced in one step.
[[nodiscard]] Result<QString> saveDrawing(const Drawing& drawing, const QString& path);

} // namespace rackwright
