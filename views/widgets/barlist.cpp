#include "views/widgets/barlist.h"

#include "views/widgets/widgets.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace rackwright {

class BarList::Painter : public QStyledItemDelegate {
public:
    explicit Painter(BarList& list)
        : QStyledItemDelegate(&list)
        , m_list(list)
    {
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        const int line = heightOfLines(m_list, 1);
        return {100, std::clamp(m_list.height() / std::max(1, m_list.count()), line + 6, 2 * line + 6)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Bar& bar = m_list.m_bars[index.row()];
        const Theme& theme = m_list.m_theme;
        if (bar.lead && option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus)) {
            painter->fillRect(option.rect, blend(theme.card, theme.text, 0.06));
        }
        QRect room = option.rect.adjusted(space::small, 0, -space::small, 0);
        const auto write = [&](const QRect& box, const QString& text, QRgb colour, Qt::Alignment side) {
            painter->setPen(QColor(colour));
            painter->drawText(box, (Qt::AlignVCenter | side).toInt(),
                              option.fontMetrics.elidedText(text, Qt::ElideRight, box.width()));
        };
        const int valueWidth = std::min(m_list.m_valueWidth, room.width() * 3 / 5);
        write(room.adjusted(room.width() - valueWidth, 0, 0, 0), bar.value, theme.mutedText, Qt::AlignRight);
        room.setRight(room.right() - valueWidth - space::large);
        if (bar.length < 0) {
            paintSwatch(*painter, QRect(room.left(), room.center().y() - 4, 10, 10), bar.look);
            write(room.adjusted(18, 0, 0, 0), bar.label, theme.text, Qt::AlignLeft);
            return;
        }
        const int labelWidth = std::min(m_list.m_labelWidth, room.width() * 3 / 5);
        write({room.topLeft(), QSize(labelWidth, room.height())}, bar.label, theme.text, Qt::AlignLeft);
        room.setLeft(room.left() + labelWidth + space::large);
        if (bar.length > 0) {
            const double thickness = std::min(16, room.height() - 8);
            paintSwatch(*painter,
                        {1.0 * room.left(), room.top() + std::floor((room.height() - thickness) / 2),
                         std::max(3.0, room.width() * bar.length / m_list.m_longest), thickness},
                        bar.look);
        }
    }

private:
    const BarList& m_list;
};

BarList::BarList(const QString& accessibleName, QWidget* parent)
    : QListWidget(parent)
{
    withRole(this, "flat");
    setAccessibleName(accessibleName);
    setItemDelegate(new Painter(*this));
    setSelectionMode(NoSelection);
    setResizeMode(Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListWidget::itemClicked, this, &BarList::follow);
}

void BarList::present(std::vector<Bar> bars, const Theme& theme)
{
    clear();
    m_bars = std::move(bars);
    m_theme = theme;
    m_longest = m_labelWidth = m_valueWidth = 0;
    for (Bar& bar : m_bars) {
        bar.label = excerpt(bar.label);
        m_longest = std::max(m_longest, bar.length);
        m_labelWidth = std::max(m_labelWidth, fontMetrics().horizontalAdvance(bar.label) + 2);
        m_valueWidth = std::max(m_valueWidth, fontMetrics().horizontalAdvance(bar.value) + 2);
        auto* row = new QListWidgetItem(u"%1: %2"_s.arg(bar.label, bar.value), this);
        row->setToolTip(asHtml(bar.tip.isEmpty() ? row->text() : bar.tip));
    }
}

void BarList::follow()
{
    if (const std::function<void()> lead = currentRow() >= 0 ? m_bars[currentRow()].lead : nullptr) {
        lead();
    }
}

void BarList::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        follow();
    } else {
        QListWidget::keyPressEvent(event);
    }
}

} // namespace rackwright
