#include "app/desktop/manual/manualview.h"

#include "core/base/tr.h"
#include "views/widgets/widgets.h"

#include <QAbstractTextDocumentLayout>
#include <QFontDatabase>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace rackwright {
namespace {

/// A stretch of one format. Changing formats moves the document's own fragments, so they are listed first.
struct TextSpan {
    QTextCursor cursor;
    QTextCharFormat format;
};

std::vector<TextSpan> spansOf(QTextDocument& document)
{
    std::vector<TextSpan> spans;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            QTextCursor cursor(&document);
            cursor.setPosition(part.fragment().position());
            cursor.setPosition(part.fragment().position() + part.fragment().length(), QTextCursor::KeepAnchor);
            spans.push_back({cursor, part.fragment().charFormat()});
        }
    }
    return spans;
}

bool isCodeLine(const QTextBlock& block)
{
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

void styleManualBlock(const QTextBlock& block, const Theme& theme)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    double above = block.textList() != nullptr ? 3 : 9;
    double below = above;
    if (format.headingLevel() > 0) {
        above = format.headingLevel() == 1 ? 0 : 24;
    } else if (isCodeLine(block)) {
        format.setBackground(QColor(blend(theme.card, theme.text, 0.06)));
        format.setNonBreakableLines(false);
        format.setTextIndent(8);
        above = isCodeLine(block.previous()) ? 0 : above;
        below = isCodeLine(block.next()) ? 0 : below;
    } else if (block.text().startsWith(QChar::ObjectReplacementCharacter)) {
        above = below = 18;
    } else if (cursor.currentTable() != nullptr) {
        above = below = 0;
    }
    format.setTopMargin(above);
    format.setBottomMargin(below);
    format.setLineHeight(isCodeLine(block) ? 0 : 3, QTextBlockFormat::LineDistanceHeight);
    cursor.setBlockFormat(format);
}

void styleManualTable(QTextTable& table, const Theme& theme)
{
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(6);
    format.setTopMargin(6);
    format.setBottomMargin(12);
    format.setWidth(QTextLength(QTextLength::PercentageLength, 99.5)); // all of it would round to a pixel too many
    table.setFormat(format);
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            QTextTableCellFormat cell = table.cellAt(row, column).format().toTableCellFormat();
            cell.setBottomBorder(1);
            cell.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            cell.setBottomBorderBrush(QColor(row == 0 ? theme.line : theme.border));
            table.cellAt(row, column).setFormat(cell);
        }
    }
}

} // namespace

ManualView::ManualView()
{
    setAccessibleName(Tr::tr("Manual"));
    withRole(this, "page");
    setFrameShape(NoFrame);
    setOpenLinks(false);
    setUndoRedoEnabled(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // pictures follow the width, which must not follow them
    QFont reading = font();
    reading.setPointSizeF(reading.pointSizeF() + 1);
    setFont(reading);
    document()->setIndentWidth(22);
}

Theme ManualView::theme() const
{
    return m_isDark ? Theme::dark() : Theme::light();
}

bool ManualView::present(const ManualPage& page, const QString& anchor)
{
    m_page = page;
    typeset();
    QTextBlock heading = document()->begin();
    while (!anchor.isEmpty() && heading.isValid()
           && (heading.blockFormat().headingLevel() == 0 || anchorOf(heading.text()) != anchor)) {
        heading = heading.next();
    }
    setTextCursor(QTextCursor(heading.isValid() ? heading : document()->begin()));
    const QAbstractTextDocumentLayout& layout = *document()->documentLayout();
    verticalScrollBar()->setMaximum(qRound(layout.blockBoundingRect(document()->lastBlock()).bottom()) + 24
                                    - viewport()->height());
    verticalScrollBar()->setValue(qRound(layout.blockBoundingRect(textCursor().block()).top()) - 24);
    return heading.isValid();
}

void ManualView::typeset()
{
    m_isDark = isPaletteDark();
    const Theme colours = theme();
    document()->setMarkdown(m_page.markdown, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    document()->setDocumentMargin(24);
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        styleManualBlock(block, colours);
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            styleManualTable(*table, colours);
        }
    }
    const QStringList fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont).families();
    for (auto& [cursor, format] : spansOf(*document())) {
        if (format.fontFixedPitch() || isCodeLine(cursor.block())) {
            format.setFontFamilies(fixed);
            format.setFontPointSize(font().pointSizeF() - 0.5);
        }
        if (format.isAnchor()) {
            format.setForeground(QColor(colours.accent));
        }
        cursor.setCharFormat(format);
    }
    fitPictures();
    edit.endEditBlock();
    highlight(m_highlighted);
}

/// Scaled here, as the document would scale them without smoothing.
void ManualView::fitPictures()
{
    const double room = viewport()->width() - 2 * document()->documentMargin() - 2;
    for (auto& [cursor, format] : spansOf(*document())) {
        if (!format.isImageFormat()) {
            continue;
        }
        QTextImageFormat picture = format.toImageFormat();
        const QImage whole(u":/manual/"_s + resolveManualLink(m_page.path, picture.name()));
        const double width = std::min<double>(std::max(room, 100.0), whole.width());
        if (whole.isNull() || picture.width() == width) {
            continue;
        }
        QImage scaled = whole.scaledToWidth(qRound(width * devicePixelRatio()), Qt::SmoothTransformation);
        scaled.setDevicePixelRatio(devicePixelRatio());
        document()->addResource(QTextDocument::ImageResource, QUrl(picture.name()), scaled);
        picture.setWidth(width);
        picture.setHeight(scaled.deviceIndependentSize().height());
        cursor.setCharFormat(picture);
    }
}

bool ManualView::showNext(const QString& text, QTextDocument::FindFlags flags)
{
    const int before = verticalScrollBar()->value();
    if (!find(text, flags)) {
        return false;
    }
    if (verticalScrollBar()->value() != before) {
        verticalScrollBar()->setValue(verticalScrollBar()->value() + cursorRect().center().y()
                                      - viewport()->height() / 2);
    }
    return true;
}

void ManualView::highlight(const QString& text)
{
    m_highlighted = text;
    QTextCharFormat tint;
    tint.setBackground(QColor(blend(theme().card, theme().waste, 0.45)));
    QList<ExtraSelection> places;
    for (QTextCursor place = document()->find(text); !place.isNull(); place = document()->find(text, place)) {
        places.push_back({place, tint});
    }
    setExtraSelections(places);
}

void ManualView::resizeEvent(QResizeEvent* event)
{
    const int side = std::max(0, (width() - widthOfLetters(*this, 128)) / 2);
    if (viewportMargins().left() != side) {
        setViewportMargins(side, 0, side, 0);
    }
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

void ManualView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !m_page.path.isEmpty() && m_isDark != isPaletteDark()) {
        const int position = verticalScrollBar()->value();
        present(ManualPage(m_page));
        verticalScrollBar()->setValue(position);
    }
}

} // namespace rackwright
