#include "app/desktop/shell/workspace.h"

#include "app/desktop/shell/scenariolist.h"
#include "core/base/tr.h"
#include "views/canvas/canvas.h"
#include "views/charts/fitchart.h"
#include "views/panels/faultpanel.h"
#include "views/panels/inspector.h"
#include "views/panels/joblist.h"
#include "views/panels/sourcelist.h"
#include "views/panels/tablepanel.h"
#include "views/widgets/widgets.h"

#include <QBoxLayout>
#include <QSettings>
#include <QToolButton>

namespace rackwright {
namespace {

QWidget* buttonsFor(const QList<QAction*>& actions)
{
    auto* strip = new QWidget;
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        row->addWidget(button);
    }
    return strip;
}

/// Only the pane at `growing` takes up a change of size.
void fillSplitter(QSplitter& splitter, const QList<QWidget*>& panes, const QList<int>& sizes, int growing)
{
    splitter.setHandleWidth(1);
    splitter.setChildrenCollapsible(false);
    for (QWidget* pane : panes) {
        splitter.addWidget(pane);
    }
    splitter.setStretchFactor(growing, 1);
    splitter.setSizes(sizes);
}

} // namespace

Workspace::Workspace(const CommandContext& context)
    : QSplitter(Qt::Vertical)
    , m_state(context.state)
    , m_pane(new ClusterPane(m_state))
    , m_sources(new SourceList(m_state))
    , m_jobs(new JobList(m_state))
    , m_chart(new FitChart(m_state))
    , m_table(new TablePanel(m_state))
    , m_tableAction(context.actions.table)
    , m_faults(new FaultPanel(m_state))
{
    const Actions& a = context.actions;
    auto* left = new QWidget;
    left->setMinimumWidth(170);
    auto* column = new QVBoxLayout(left);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(titledPanel(Tr::tr("Sources"), m_sources, buttonsFor({a.addSource})));
    auto* scenarios = new ScenarioList(context.document, context.edits);
    scenarios->setContextMenuPolicy(Qt::ActionsContextMenu);
    scenarios->addActions({a.duplicateScenario, a.renameScenario, a.removeScenario, a.compare});
    column->addWidget(titledPanel(Tr::tr("Scenarios"), scenarios, buttonsFor({a.compare, a.duplicateScenario})));
    column->addWidget(titledPanel(Tr::tr("Jobs"), m_jobs, buttonsFor({a.placeQueue, a.addJob})), 1);

    auto* right = new QSplitter(Qt::Vertical);
    right->setMinimumWidth(230);
    fillSplitter(
        *right,
        {titledPanel(Tr::tr("Inspector"), new Inspector(m_state)), titledPanel(Tr::tr("Jobs that still fit"), m_chart)},
        {300, 250}, 0);
    auto* row = new QSplitter;
    auto* middle = new QSplitter(Qt::Vertical);
    fillSplitter(*middle, {m_pane, m_table}, {400, 230}, 0);
    middle->setMinimumWidth(396); // in a narrow window the sides give way first
    m_table->hide();
    connect(a.table, &QAction::toggled, m_table, &QWidget::setVisible);
    connect(a.table, &QAction::triggered, m_table, [this] { m_table->setFocus(); });
    for (const auto& [splitter, name] : std::initializer_list<std::pair<QSplitter*, QString>>{
             {this, u"findings"_s}, {row, u"sides"_s}, {middle, u"table"_s}, {right, u"chart"_s}}) {
        splitter->setObjectName(u"layout/"_s + name);
    }
    fillSplitter(*row, {left, middle, right}, {224, 400, 280}, 1);
    fillSplitter(*this, {row, m_faults}, {400, 132}, 0);
}

FindingList& Workspace::findings() const
{
    return m_faults->findings();
}

bool Workspace::isComplete() const
{
    return m_pane->canvas().isComplete() && m_chart->isComplete() && !m_state.isPlanning();
}

void Workspace::saveLayout() const
{
    QSettings settings;
    for (const QSplitter* splitter : findChildren<const QSplitter*>() + QList<const QSplitter*>{this}) {
        settings.setValue(splitter->objectName(), splitter->saveState());
    }
    settings.setValue(u"layout/view"_s, static_cast<int>(m_pane->view()));
    settings.setValue(u"layout/colouring"_s, static_cast<int>(m_state.colouring()));
    settings.setValue(u"layout/showsTable"_s, m_tableAction->isChecked());
}

void Workspace::restoreLayout()
{
    const QSettings settings;
    for (QSplitter* splitter : findChildren<QSplitter*>() + QList<QSplitter*>{this}) {
        splitter->restoreState(settings.value(splitter->objectName()).toByteArray());
    }
    const auto stored = [&settings](const QString& key, auto last) {
        return static_cast<decltype(last)>(std::clamp(settings.value(key).toInt(), 0, static_cast<int>(last)));
    };
    m_pane->setView(stored(u"layout/view"_s, ViewKind::Fabric));
    m_state.setColouring(stored(u"layout/colouring"_s, Colouring::Origin));
    m_tableAction->setChecked(settings.value(u"layout/showsTable"_s).toBool());
}

} // namespace rackwright
