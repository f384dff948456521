#include "views/drawing.h"

#include "core/model/tr.h"
#include "core/transport/files.h"

#include <QBuffer>
#include <QFileInfo>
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

int drawingResolution()
{
    return QPicture().logicalDpiX();
}

std::optional<Finding> saveDrawing(const Drawing& drawing, const QString& path)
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
        svg.setTitle(Tr::tr("Rackwright"));
        paintOn(svg, drawing);
    } else if (suffix == u"pdf") {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(drawingResolution());
        pdf.setPageSize(
            QPageSize(QSizeF(drawing.size) / drawingResolution(), QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintOn(pdf, drawing);
    } else {
        return Finding{
            Severity::Error, u"picture-format"_s, Tr::tr("the name must end in .png, .svg or .pdf"), {}, path};
    }
    return writeAtomically(path, buffer.data());
}

} // namespace rackwright
