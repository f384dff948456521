#include "views/widgets/figurerow.h"

#include "views/widgets/widgets.h"

#include <QAbstractButton>
#include <QPainter>

namespace rackwright {
namespace {

constexpr int swatchSide = 10;

QFont figureFont(const QFont& font, FigureRow::Form form)
{
    return emphasised(font, form == FigureRow::Form::Cards ? 2.3 : 1.6);
}

} // namespace

class FigureRow::Tile : public QAbstractButton {
public:
    Tile(Form form, QWidget* parent)
        : QAbstractButton(parent)
        , m_form(form)
    {
        setAttribute(Qt::WA_Hover);
        connect(this, &QAbstractButton::clicked, this, [this] {
            if (const std::function<void()> lead = m_figure.lead) {
                lead();
            }
        });
    }

    void present(const KeyFigure& figure, const Theme& theme)
    {
        m_figure = figure;
        m_theme = theme;
        setObjectName(figure.title);
        setAccessibleName(u"%1: %2 %3"_s.arg(figure.title, figure.value, figure.unit).trimmed());
        setAccessibleDescription(figure.remark);
        setToolTip(asHtml(QStringList{figure.definition, figure.remark}.join(u'\n').trimmed()));
        setCursor(figure.lead ? Qt::PointingHandCursor : Qt::ArrowCursor);
        setFocusPolicy(figure.lead ? Qt::TabFocus : Qt::NoFocus);
        update();
    }

    [[nodiscard]] QSize sizeHint() const override
    {
        const int title = fontMetrics().horizontalAdvance(m_figure.title) + (m_figure.look ? swatchSide + 6 : 0);
        const int value = QFontMetrics(figureFont(font(), m_form)).horizontalAdvance(m_figure.value) + space::small
                          + fontMetrics().horizontalAdvance(m_figure.unit);
        return {std::max(title, value) + 2 * margin() + 2, 0};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const bool isLit = m_figure.lead && (underMouse() || hasFocus());
        if (m_form == Form::Cards || isLit) {
            painter.setPen(QColor(isLit ? m_theme.accent : m_theme.border));
            painter.setBrush(QColor(m_theme.card));
            painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), cornerRadius, cornerRadius);
        }
        const QFont large = figureFont(font(), m_form);
        QRect line(margin(), m_form == Form::Cards ? space::large : space::small, width() - 2 * margin(),
                   heightOfLines(*this, 1));
        if (m_figure.look) {
            paintSwatch(painter, QRect(line.left(), line.center().y() - swatchSide / 2 + 1, swatchSide, swatchSide),
                        *m_figure.look);
        }
        painter.setPen(QColor(m_theme.mutedText));
        painter.drawText(line.adjusted(m_figure.look ? swatchSide + 6 : 0, 0, 0, 0), Qt::AlignVCenter, m_figure.title);
        const QPoint baseline(line.left(), line.bottom() + QFontMetrics(large).ascent() + 3);
        painter.drawText(baseline + QPoint(QFontMetrics(large).horizontalAdvance(m_figure.value) + space::small, 0),
                         m_figure.unit);
        line.moveTop(line.bottom() + QFontMetrics(large).height() + 3);
        if (m_form == Form::Cards) {
            painter.drawText(line, Qt::AlignVCenter,
                             fontMetrics().elidedText(m_figure.remark, Qt::ElideRight, line.width()));
        }
        painter.setFont(large);
        painter.setPen(QColor(m_theme.text));
        painter.drawText(baseline, m_figure.value);
    }

private:
    [[nodiscard]] int margin() const { return m_form == Form::Cards ? space::large : space::medium; }

    Form m_form;
    KeyFigure m_figure;
    Theme m_theme;
};

FigureRow::FigureRow(Form form, QWidget* parent)
    : QWidget(parent)
    , m_form(form)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void FigureRow::present(const std::vector<KeyFigure>& figures, const Theme& theme)
{
    m_count = countOf(figures);
    while (countOf(m_tiles) < m_count) {
        m_tiles.push_back(new Tile(m_form, this));
    }
    for (int index = 0; index < m_count; ++index) {
        m_tiles[index]->present(figures[index], theme);
    }
    updateGeometry();
    arrange();
}

QString FigureRow::text() const
{
    QStringList lines;
    for (const Tile* tile : std::span(m_tiles).first(m_count)) {
        lines.push_back(tile->accessibleName());
    }
    return lines.join(u'\n');
}

QSize FigureRow::sizeHint() const
{
    const int figure = QFontMetrics(figureFont(font(), m_form)).height();
    return {120, m_form == Form::Cards ? figure + heightOfLines(*this, 2) + 2 * space::large + 2
                                       : figure + heightOfLines(*this, 1) + 2 * space::small};
}

void FigureRow::arrange()
{
    const int gap = m_form == Form::Cards ? space::large : 0;
    int shown = 0;
    int needed = -gap;
    int widest = 0;
    for (; shown < m_count && needed + gap + m_tiles[shown]->sizeHint().width() <= width(); ++shown) {
        needed += gap + m_tiles[shown]->sizeHint().width();
        widest = std::max(widest, m_tiles[shown]->sizeHint().width());
    }
    const int even = (width() + gap) / std::max(1, shown) - gap;
    const int slack = (width() - needed) / std::max(1, shown);
    int left = 0;
    for (int index = 0; index < countOf(m_tiles); ++index) {
        const int own = m_tiles[index]->sizeHint().width() + (m_form == Form::Cards ? slack : std::min(slack, 20));
        const int given = m_form == Form::Cards && even >= widest ? even : own;
        m_tiles[index]->setGeometry(left, 0, given, height());
        m_tiles[index]->setVisible(index < shown);
        left += given + gap;
    }
}

} // namespace rackwright
