#include "app/desktop/shell/scenariolist.h"

#include "core/base/tr.h"
#include "views/widgets/widgets.h"

#include <QScopedValueRollback>

namespace rackwright {

ScenarioList::ScenarioList(const Document& document, EditQueue& edits)
    : m_document(document)
{
    withRole(this, "flat");
    setAccessibleName(Tr::tr("Scenarios"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportMargins(8, 0, 8, 0);
    connect(&document, &Document::contentsChanged, this, &ScenarioList::refresh);
    connect(&edits, &EditQueue::ended, this, &ScenarioList::refresh); // a switch may have been cancelled
    connect(this, &QListWidget::currentItemChanged, this, [this, &edits](const QListWidgetItem* chosen) {
        if (!m_isRefreshing && chosen != nullptr) {
            edits.switchTo(ScenarioId(chosen->data(Qt::UserRole).toInt()));
        }
    });
}

void ScenarioList::refresh()
{
    constexpr int mostShown = 4;
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const Project& project = m_document.project();
    const std::vector<ScenarioId> ids = project.scenarioIds();
    const int rowHeight = fontMetrics().height() + 10;
    // Rows are reused, as this also runs within a click on one of them.
    while (count() > countOf(ids)) {
        delete takeItem(count() - 1);
    }
    for (int row = 0; row < countOf(ids); ++row) {
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        entry->setText(excerpt(project.scenario(ids[row]).title()));
        entry->setToolTip(asHtml((ids[row] == realScenario ? Tr::tr("%1: the real cluster") : Tr::tr("%1: a what-if"))
                                     .arg(excerpt(project.scenario(ids[row]).title(), 300))));
        entry->setData(Qt::UserRole, ids[row].index);
        entry->setSizeHint({100, rowHeight});
        if (ids[row] == project.open()) {
            setCurrentItem(entry);
        }
    }
    setFixedHeight(std::min(count(), mostShown) * rowHeight + 4);
}

} // namespace rackwright
