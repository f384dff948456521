#include "app/desktop/shell/scenariolist.h"

#include "core/base/tr.h"
#include "views/widgets/widgets.h"

#include <QScopedValueRollback>

namespace rackwright {

ScenarioList::ScenarioList(Document& document)
    : m_document(document)
{
    withRole(this, "flat");
    setAccessibleName(Tr::tr("Scenarios"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportMargins(8, 0, 8, 0);
    connect(&document, &Document::contentsChanged, this, &ScenarioList::refresh);
    connect(this, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* chosen) {
        if (!m_isRefreshing && chosen != nullptr) {
            m_document.switchTo(chosen->data(Qt::UserRole).toInt());
        }
    });
}

void ScenarioList::refresh()
{
    constexpr int mostShown = 4;
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const std::vector<const Plan*> plans = m_document.contents().plans();
    const int rowHeight = fontMetrics().height() + 10;
    // Rows are reused, as this also runs within a click on one of them.
    while (count() > countOf(plans)) {
        delete takeItem(count() - 1);
    }
    for (int row = 0; row < countOf(plans); ++row) {
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        entry->setText(excerpt(plans[row]->scenario.title()));
        entry->setToolTip(asHtml(excerpt(plans[row]->scenario.title(), 300)));
        entry->setData(Qt::UserRole, plans[row]->scenario.position);
        entry->setSizeHint({100, rowHeight});
        if (plans[row] == &m_document.contents()) {
            setCurrentItem(entry);
        }
    }
    setFixedHeight(std::min(count(), mostShown) * rowHeight + 4);
}

} // namespace rackwright
