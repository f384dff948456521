#include "views/widgets/markedtext.h"

#include "core/base/tr.h"
#include "views/widgets/widgets.h"

#include <QFontDatabase>
#include <QPainter>
#include <QTextBlock>

namespace rackwright {
namespace {

constexpr int markSize = 16;

} // namespace

MarkedText::MarkedText(QWidget* parent)
    : QPlainTextEdit(parent)
    , m_margin(new QWidget(this))
{
    setReadOnly(true);
    setLineWrapMode(NoWrap);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_margin->installEventFilter(this);
    setAccessibleName(Tr::tr("Text of the file"));
    connect(this, &QPlainTextEdit::blockCountChanged, this, &MarkedText::fitMargin);
    connect(this, &QPlainTextEdit::updateRequest, m_margin, qOverload<>(&QWidget::update));
    fitMargin();
}

void MarkedText::mark(const QString& file, const Findings& findings, const Theme& theme)
{
    m_theme = theme;
    m_marks.clear();
    for (const Finding& finding : findings) {
        if (finding.file == file && finding.line > 0 && finding.line <= blockCount()) {
            m_marks.insert(finding.line, std::max(finding.severity, m_marks.value(finding.line, Severity::Note)));
        }
    }
    QList<QTextEdit::ExtraSelection> bands;
    for (const auto& [line, severity] : m_marks.asKeyValueRange()) {
        QTextEdit::ExtraSelection band{QTextCursor(document()->findBlockByNumber(line - 1)), {}};
        band.format.setBackground(QColor(blend(theme.card, severityColour(severity, theme), 0.18)));
        band.format.setProperty(QTextFormat::FullWidthSelection, true);
        bands.push_back(band);
    }
    setExtraSelections(bands);
    m_margin->update();
}

void MarkedText::showLine(int line)
{
    if (line > 0 && line <= blockCount()) {
        setTextCursor(QTextCursor(document()->findBlockByNumber(line - 1)));
        centerCursor();
    }
}

void MarkedText::fitMargin()
{
    const int width = markSize + fontMetrics().horizontalAdvance(QString::number(std::max(99, blockCount()))) + 14;
    setViewportMargins(width, 0, 0, 0);
    m_margin->setGeometry(contentsRect().left(), contentsRect().top(), width, viewport()->height());
}

void MarkedText::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    fitMargin();
}

bool MarkedText::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_margin && event->type() == QEvent::Paint) {
        paintMargin();
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void MarkedText::paintMargin()
{
    QPainter painter(m_margin);
    painter.fillRect(m_margin->rect(), QColor(m_theme.section));
    painter.setFont(font());
    painter.setPen(QColor(m_theme.mutedText));
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRect row(0, qRound(blockBoundingGeometry(block).translated(contentOffset()).top()),
                        m_margin->width() - 6, fontMetrics().height());
        if (row.top() > m_margin->height()) {
            break;
        }
        const int line = block.blockNumber() + 1;
        painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, QString::number(line));
        if (m_marks.contains(line)) {
            severityIcon(m_marks.value(line), m_theme).paint(&painter, QRect(3, row.top(), markSize, row.height()));
        }
    }
}

} // namespace rackwright
