#include "views/panels/sourcelist.h"

#include "core/base/tr.h"
#include "core/faults/coverage.h"
#include "views/widgets/widgets.h"

#include "core/base/quantity.h"
#include <QBoxLayout>
#include <QLabel>
#include <QScrollBar>
#include <QTimer>
#include <QToolButton>

namespace rackwright {
namespace {

QLabel* sourceLine(const QString& text, QRgb colour, bool isSmall)
{
    QLabel* label = elidedLabel(text, isSmall ? Qt::ElideRight : Qt::ElideMiddle);
    QFont sized = label->font();
    sized.setPointSizeF(sized.pointSizeF() * (isSmall ? 0.9 : 1));
    label->setFont(sized);
    label->setStyleSheet(u"QLabel{color:%1}"_s.arg(cssColour(colour)));
    return label;
}

} // namespace

SourceList::SourceList(ViewState& state, QWidget* parent)
    : QListWidget(parent)
    , m_state(state)
{
    withRole(this, "flat");
    setAccessibleName(Tr::tr("Sources"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(this, &QWidget::customContextMenuRequested, this, [this](QPoint position) {
        if (currentRow() >= 0) {
            Q_EMIT menuRequested(SourceId(currentRow()), viewport()->mapToGlobal(position));
        }
    });
    connect(this, &QListWidget::itemClicked, this, &SourceList::revealLacking);
    connect(this, &QListWidget::itemActivated, this, &SourceList::revealLacking);
    connect(&state, &ViewState::clusterChanged, this, &SourceList::list);
    connect(&state, &ViewState::themeChanged, this, &SourceList::list);
    auto* ageing = new QTimer(this);
    connect(ageing, &QTimer::timeout, this, &SourceList::list);
    ageing->start(std::chrono::minutes(1));
}

void SourceList::resizeEvent(QResizeEvent* event)
{
    QListWidget::resizeEvent(event);
    doItemsLayout(); // rows that were made before the list was shown would keep its provisional width
}

void SourceList::revealLacking()
{
    const Cluster& cluster = m_state.cluster();
    if (const NodeList lacking = coverageOf(cluster.topology, cluster.hierarchy, SourceId(currentRow())).lacking;
        !lacking.empty()) {
        m_state.reveal(subjectFor(lacking));
    }
}

QWidget* SourceList::rowFor(SourceId id)
{
    const Cluster& cluster = m_state.cluster();
    const Source& source = cluster.topology.sources[id];
    const Theme& theme = m_state.theme();
    const Coverage coverage = coverageOf(cluster.topology, cluster.hierarchy, id);
    auto* widget = new QWidget;
    auto* lines = new QVBoxLayout(widget);
    lines->setContentsMargins(6, 0, 0, 0);
    lines->setSpacing(2);
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(sourceLine(source.shortName(), theme.text, false), 1);
    lines->addLayout(row);
    lines->addWidget(sourceLine(source.describe(), source.staleCause.isEmpty() ? theme.mutedText : theme.down, true));
    if (!coverage.text.isEmpty()) {
        lines->addWidget(sourceLine(coverage.text, coverage.lacking.empty() ? theme.mutedText : theme.caution, true));
    }
    if (source.canBeReadAgain()) {
        QToolButton* button = withRole(new QToolButton, "small");
        button->setObjectName(u"refresh%1"_s.arg(id.index));
        button->setIcon(tintedIcon(u"refresh"_s, theme.mutedText));
        button->setIconSize({14, 14});
        button->setFocusPolicy(Qt::NoFocus);
        button->setAccessibleName(Tr::tr("Refresh %1").arg(source.shortName()));
        button->setToolTip(asHtml(button->accessibleName()));
        connect(button, &QToolButton::clicked, this, [this, id] { Q_EMIT refreshRequested(id); }, Qt::QueuedConnection);
        row->addWidget(button);
    }
    QStringList details =
        QStringList{source.name} + source.companions
        + QStringList{source.describe(), QLocale().toString(source.time.toLocalTime(), QLocale::ShortFormat),
                      coverage.text, source.staleCause};
    details.removeAll(QString());
    for (QString& detail : details) {
        detail = excerpt(detail, 300);
    }
    widget->setToolTip(asHtml(details.join(u'\n')));
    widget->setAccessibleName(details.join(u", "));
    return widget;
}

QString describeSources(const Topology& topology)
{
    QDateTime oldest;
    for (const Source& source : topology.sources) {
        if (source.time.isValid() && !source.has(Trait::Own) && (!oldest.isValid() || source.time < oldest)) {
            oldest = source.time;
        }
    }
    QString count = Tr::tr("%Ln source(s)", nullptr, topology.sources.size());
    if (std::ranges::any_of(topology.sources, [](const Source& source) { return !source.staleCause.isEmpty(); })) {
        return Tr::tr("%1, not all current").arg(count);
    }
    if (!oldest.isValid()) {
        return count;
    }
    return (topology.sources.size() > 1 ? Tr::tr("%1, the oldest %2") : u"%1, %2"_s)
        .arg(count, quantity::age(oldest, QDateTime::currentDateTimeUtc()));
}

void SourceList::list()
{
    constexpr int padding = 10;
    const int scrolled = verticalScrollBar()->value();
    clear();
    for (const SourceId id : m_state.cluster().topology.sources.ids()) {
        QWidget* row = rowFor(id);
        auto* item = new QListWidgetItem(this);
        item->setData(Qt::AccessibleTextRole, row->accessibleName());
        item->setSizeHint({100, row->sizeHint().height() + padding});
        setItemWidget(item, row);
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

} // namespace rackwright
