#include "views/widgets/drawing.h"

#include "core/base/tr.h"
#include "core/transport/writing.h"
#include "views/widgets/theme.h"

#include <QBuffer>
#include <QFileInfo>
#include <QGuiApplication>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>
#include <QPicture>
#include <QSvgGenerator>

namespace rackwright {
namespace {

void paintOn(QPaintDevice& device, const Drawing& drawing)
{
    QPainter painter(&device);
    drawing.paint(painter);
}

} // namespace

Drawing titled(const Drawing& drawing, const QString& title, const QString& subtitle, QRgb background)
{
    constexpr int headingHeight = 56;
    const auto paint = [=](QPainter& painter) {
        painter.fillRect(QRect(0, 0, drawing.size.width(), headingHeight), QColor(background));
        const auto write = [&](const QString& text, int top, int pixels, QFont::Weight weight, QRgb colour) {
            QFont font = QGuiApplication::font();
            font.setPixelSize(pixels);
            font.setWeight(weight);
            painter.setFont(font);
            painter.setPen(QColor(colour));
            const QRect line(12, top, drawing.size.width() - 24, 24);
            painter.drawText(line, Qt::AlignVCenter,
                             QFontMetrics(font).elidedText(excerpt(text, 300), Qt::ElideRight, line.width()));
        };
        write(title, 7, 16, QFont::DemiBold, inkOn(background));
        write(subtitle, 28, 12, QFont::Normal, blend(inkOn(background), background, 0.35));
        painter.translate(0, headingHeight);
        drawing.paint(painter);
    };
    return {drawing.size + QSize(0, headingHeight), paint, title};
}

int drawingResolution()
{
    return QPicture().logicalDpiX();
}

Result<QString> saveDrawing(const Drawing& drawing, const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (suffix == u"png") {
        constexpr int sharpness = 2;
        QImage image(drawing.size * sharpness, QImage::Format_RGB32);
        image.setDevicePixelRatio(sharpness);
        paintOn(image, drawing);
        image.save(&buffer, "PNG");
    } else if (suffix == u"svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(drawingResolution());
        svg.setSize(drawing.size);
        svg.setViewBox(QRect(QPoint(), drawing.size));
        svg.setTitle(drawing.title.isEmpty() ? Tr::tr("Rackwright") : drawing.title);
        paintOn(svg, drawing);
    } else if (suffix == u"pdf") {
        QPdfWriter pdf(&buffer);
        pdf.setTitle(drawing.title);
        pdf.setResolution(drawingResolution());
        pdf.setPageSize(
            QPageSize(QSizeF(drawing.size) / drawingResolution(), QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintOn(pdf, drawing);
    } else {
        return {std::nullopt,
                {{Severity::Error, u"picture-format"_s, Tr::say("the name must end in .png, .svg or .pdf"), {}, path}}};
    }
    return replaceFile(path, buffer.data());
}

} // namespace rackwright
