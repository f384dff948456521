#include "views/panels/sourcelist.h"

#include "core/model/tr.h"
#include "views/panels/description.h"
#include "views/panels/widgets.h"

#include <QTimer>

#include <chrono>

namespace rackwright {

SourceList::SourceList(const ViewState& state, QWidget* parent)
    : QListWidget(parent)
    , m_state(state)
{
    withRole(this, "flat");
    setAccessibleName(Tr::tr("Sources"));
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    connect(&state, &ViewState::clusterChanged, this, &SourceList::refresh);
    connect(&state, &ViewState::themeChanged, this, &SourceList::refresh);
    auto* ageing = new QTimer(this);
    connect(ageing, &QTimer::timeout, this, &SourceList::refresh);
    ageing->start(std::chrono::minutes(1));
}

void SourceList::refresh()
{
    constexpr int mostShown = 4;
    const int rowHeight = 2 * fontMetrics().lineSpacing() + 10;
    clear();
    for (const Source& source : m_state.cluster().topology.sources) {
        auto* label =
            new QLabel(asHtml(fontMetrics().elidedText(source.shortName(), Qt::ElideMiddle, 200)) + u"<br><small>"_s
                       + colouredHtml(describeSource(source), m_state.theme().mutedText) + u"</small>"_s);
        label->setTextFormat(Qt::RichText);
        label->setIndent(6);
        label->setToolTip(asHtml(
            (source.name + u'\n' + QLocale().toString(source.time.toLocalTime(), QLocale::ShortFormat)).trimmed()));
        auto* item = new QListWidgetItem(this);
        item->setSizeHint({100, rowHeight});
        setItemWidget(item, label);
    }
    setFixedHeight(std::min(count(), mostShown) * rowHeight + 6);
}

} // namespace rackwright
