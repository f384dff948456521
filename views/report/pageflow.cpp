#include "views/report/pageflow.h"

#include "core/base/tr.h"
#include "views/widgets/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QGuiApplication>
#include <QTextDocument>

namespace rackwright {
namespace {

constexpr double footerHeight = 28;

QFont pageFont(int pixels)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

PageFlow::PageFlow(QIODevice& output, const QString& title)
    : m_pdf(&output)
    , m_title(title)
{
    m_pdf.setTitle(title);
    m_pdf.setCreator(Tr::tr("Rackwright"));
    m_pdf.setResolution(drawingResolution());
    m_pdf.setPageSize(QPageSize::A4);
    m_pdf.setPageMargins({18, 16, 18, 12}, QPageLayout::Millimeter);
    m_painter.begin(&m_pdf);
    const double scale = static_cast<double>(m_pdf.width()) / width;
    m_painter.scale(scale, scale);
    m_height = m_pdf.height() / scale - footerHeight;
}

void PageFlow::add(const QString& html, const Drawing& drawing)
{
    constexpr double gap = 14;
    QTextDocument text;
    text.setDefaultFont(pageFont(13));
    text.setUseDesignMetrics(true);
    text.setDocumentMargin(0);
    text.setIndentWidth(16);
    text.setHtml(html);
    text.setTextWidth(width);
    const double scale = drawing.paint ? static_cast<double>(width) / drawing.size.width() : 0;
    const double height = text.size().height() + (drawing.paint ? gap / 2 + scale * drawing.size.height() : 0);
    if (m_top > 0 && m_top + height > m_height) {
        closePage();
        m_pdf.newPage();
        m_top = 0;
    }
    m_painter.save();
    m_painter.translate(0, m_top);
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, Theme::light().text); // the window may be dark
    text.documentLayout()->draw(&m_painter, context);
    if (drawing.paint) {
        m_painter.translate(0, text.size().height() + gap / 2);
        m_painter.scale(scale, scale);
        drawing.paint(m_painter);
    }
    m_painter.restore();
    m_top += height + gap;
}

void PageFlow::closePage()
{
    const QRectF footer(0, m_height, width, footerHeight);
    m_painter.setFont(pageFont(10));
    m_painter.setPen(QColor(Theme::light().mutedText));
    m_painter.drawText(footer, Qt::AlignLeft | Qt::AlignBottom,
                       m_painter.fontMetrics().elidedText(m_title, Qt::ElideRight, width - 40));
    m_painter.drawText(footer, Qt::AlignRight | Qt::AlignBottom, QString::number(m_page++));
}

void PageFlow::finish()
{
    closePage();
    m_painter.end();
}

} // namespace rackwright
