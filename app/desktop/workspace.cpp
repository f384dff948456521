#include "app/desktop/workspace.h"

#include "core/model/tr.h"
#include "views/canvas/canvas.h"
#include "views/panels/findinglist.h"
#include "views/panels/fitchart.h"
#include "views/panels/inspector.h"
#include "views/panels/joblist.h"
#include "views/panels/sourcelist.h"
#include "views/panels/widgets.h"
#include "views/search.h"

#include <QBoxLayout>
#include <QToolButton>

namespace rackwright {
namespace {

QToolButton* buttonFor(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    return button;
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

Workspace::Workspace(ViewState& state, QAction* addSource, QAction* addJob)
    : QSplitter(Qt::Vertical)
    , m_state(state)
    , m_pane(new ClusterPane(state))
    , m_jobs(new JobList(state))
    , m_chart(new FitChart(state))
    , m_findings(new FindingList)
    , m_findingsPanel(titledPanel(Tr::tr("Findings"), m_findings))
{
    auto* left = new QWidget;
    left->setMinimumWidth(170);
    auto* column = new QVBoxLayout(left);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(titledPanel(Tr::tr("Sources"), new SourceList(state), buttonFor(addSource)));
    column->addWidget(titledPanel(Tr::tr("Jobs"), m_jobs, buttonFor(addJob)), 1);

    auto* right = new QSplitter(Qt::Vertical);
    right->setMinimumWidth(230);
    fillSplitter(
        *right,
        {titledPanel(Tr::tr("Inspector"), new Inspector(state)), titledPanel(Tr::tr("Jobs that still fit"), m_chart)},
        {300, 230}, 0);
    auto* row = new QSplitter;
    fillSplitter(*row, {left, m_pane, right}, {224, 400, 280}, 1);
    m_findings->setMinimumHeight(24);
    fillSplitter(*this, {row, m_findingsPanel}, {400, 104}, 0);

    connect(m_findings, &FindingList::findingChosen, this, &Workspace::revealSubjects);
    connect(&state, &ViewState::themeChanged, this, [this] { setFindings(Findings(m_findings->findings())); });
}

void Workspace::setFindings(const Findings& findings)
{
    m_findings->setFindings(findings, m_state.theme());
    m_findingsPanel->setVisible(!findings.empty());
}

bool Workspace::isComplete() const
{
    return m_pane->canvas().isComplete() && m_chart->isComplete();
}

void Workspace::revealSubjects(const Finding& finding)
{
    const Subject subject = findNamed(m_state.cluster(), finding.subjects);
    if (std::holds_alternative<SwitchId>(subject) || std::holds_alternative<GroupId>(subject)) {
        m_pane->setView(ViewKind::Fabric);
    }
    m_state.reveal(subject);
}

} // namespace rackwright
