#include "app/desktop/simulation/simulatepage.h"

#include "app/desktop/shell/dialog.h"
#include "app/desktop/shell/saving.h"
#include "core/base/tr.h"
#include "core/simulation/reports.h"
#include "views/charts/runcharts.h"
#include "views/simulation/replayview.h"
#include "views/widgets/sheetmodel.h"
#include "views/widgets/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QStackedWidget>
#include <QTabBar>
#include <QTableView>

namespace rackwright {
namespace {

constexpr int replayTab = 3; // after the charts
constexpr int emptyPage = 6;

/// Runs stand side by side here, so their workload's name tells those with failures apart.
Result<std::vector<sim::Run>> carryOutOrder(const SimulationOrder& order, const std::stop_token& stop,
                                            std::atomic<int>& done)
{
    Result<std::vector<sim::Run>> runs = simulateOrder(order, stop, [&done] { ++done; });
    if (runs.value && (order.failuresPath || order.recipe.failures.downShare > 0)) {
        for (sim::Run& run : *runs.value) {
            run.workload.name += u", with failures";
        }
    }
    return runs;
}

/// The name or, if that is taken, the name with the first number that is free.
QString unusedName(const QString& name, const std::function<bool(const QString&)>& isTaken)
{
    QString unused = name;
    for (int number = 2; isTaken(unused); ++number) {
        unused = u"%1 (%2)"_s.arg(name, QString::number(number));
    }
    return unused;
}

} // namespace

SimulatePage::SimulatePage(const CommandContext& context)
    : m_context(context)
    , m_document(context.document)
    , m_form(new SimulationForm(m_document))
    , m_start(new WorkButton(Tr::tr("Run", "a button that starts the simulation"), u"simulate"_s, [this] { run(); }))
    , m_model(new SheetModel)
    , m_tabs(withRole(new QTabBar, "headings"))
    , m_pages(new QStackedWidget)
    , m_replay(new ReplayView(context.state))
    , m_advisor(new AdvisorTab(m_document, *m_form))
    , m_packing(new PackingTab(m_document))
    , m_caption(wrappedLabel({}, "muted"))
{
    m_tabs->setObjectName(u"simulationTabs"_s);
    m_tabs->setAccessibleName(Tr::tr("What to show"));
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    m_caption->setObjectName(u"simulationCaption"_s);
    for (const RunChart kind : {RunChart::OverTime, RunChart::Waits, RunChart::Positions}) {
        m_pages->addWidget(m_charts.at(m_tabs->addTab(titleOf(kind))) = makeRunChart(kind, context.state.theme()));
    }
    for (const QString& title : {Tr::tr("Replay"), Tr::tr("Advisor"), Tr::tr("Below the node")}) {
        m_tabs->addTab(title);
    }
    QLabel* invitation =
        wrappedLabel(Tr::tr("No runs yet. Choose a workload and policies on the left, and press Run."), "muted");
    invitation->setAlignment(Qt::AlignCenter);
    for (QWidget* page : std::array<QWidget*, 4>{m_replay, m_advisor, m_packing, invitation}) {
        m_pages->addWidget(page);
    }
    auto* results = new QVBoxLayout;
    results->setContentsMargins(12, 6, 12, 10);
    results->setSpacing(8);
    results->addWidget(m_tabs);
    results->addWidget(m_pages, 1);
    results->addWidget(makeRunList());
    results->addWidget(m_caption);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(makeSettings());
    row->addLayout(results, 1);

    connect(m_tabs, &QTabBar::currentChanged, this, &SimulatePage::showTab);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &SimulatePage::showTab);
    connect(m_replay, &ReplayView::scenarioRequested, this, &SimulatePage::addScenario);
    connect(&m_document, &Document::contentsChanged, this, &SimulatePage::listRuns);
    connect(&m_document, &Document::replaced, m_start, &WorkButton::cancel);
    connect(&context.state, &ViewState::themeChanged, this, &SimulatePage::showTab);
}

QWidget* SimulatePage::makeSettings()
{
    auto* scroller = new QScrollArea;
    scroller->setWidget(m_form);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* settings = withRole(new QFrame, "side");
    settings->setFixedWidth(std::max(m_form->minimumSizeHint().width(), widthOfLetters(*this, 38)) + 20);
    auto* column = new QVBoxLayout(settings);
    column->setContentsMargins(0, 0, 0, 10);
    column->addWidget(scroller, 1);
    column->addWidget(m_start);
    m_start->setContentsMargins(10, 0, 10, 0);
    return settings;
}

QWidget* SimulatePage::makeRunList()
{
    m_table = makeSheetView(m_model, Tr::tr("Runs"));
    m_table->setObjectName(u"runs"_s);
    m_delete = new QPushButton(Tr::tr("Delete"));
    m_delete->setObjectName(u"deleteRuns"_s);
    auto* table = new QPushButton(Tr::tr("Save as CSV…"));
    auto* tables = new QMenu(table);
    table->setMenu(tables);
    const std::array makers{sim::runSheet, sim::seriesSheet, sim::waitSheet, sim::positionSheet};
    const QStringList titles{Tr::tr("Totals"), titleOf(RunChart::OverTime), titleOf(RunChart::Waits),
                             titleOf(RunChart::Positions)};
    for (const QString& title : titles) {
        tables->addAction(title, this, [this, make = makers.at(tables->actions().size())] {
            askAndSaveSheet(this, u"simulation"_s, [this, make] { return make(shownRuns()); });
        });
    }
    connect(m_delete, &QPushButton::clicked, this, &SimulatePage::deleteRuns);
    auto* heading = new QHBoxLayout;
    heading->addWidget(plainLabel(Tr::tr("Runs"), "heading"));
    heading->addWidget(withRole(elidedLabel(Tr::tr("Select some to show only those.")), "muted"), 1);
    heading->addWidget(table);
    heading->addWidget(m_delete);
    m_runList = new QWidget;
    auto* column = new QVBoxLayout(m_runList);
    column->setContentsMargins({});
    column->addLayout(heading);
    column->addWidget(m_table);
    return m_runList;
}

bool SimulatePage::isWorking() const
{
    return m_start->isWorking() || m_advisor->isWorking() || m_packing->isWorking();
}

void SimulatePage::showEvent(QShowEvent* /*event*/)
{
    listRuns();
}

std::vector<sim::RunPtr> SimulatePage::shownRuns() const
{
    constexpr int mostShown = 8;
    std::vector<sim::RunPtr> runs;
    for (int row = 0; row < countOf(m_listed); ++row) {
        if (m_table->selectionModel()->isRowSelected(row)) {
            runs.push_back(m_listed[row]);
        }
    }
    return runs.empty() ? std::vector(m_listed.end() - std::min(mostShown, countOf(m_listed)), m_listed.end()) : runs;
}

void SimulatePage::run()
{
    const Parsed<SimulationOrder> order = m_form->order();
    if (!order.value) {
        showFailure(this, Tr::tr("Nothing was simulated."), {{Severity::Error, u"simulation"_s, order.error}});
        return;
    }
    m_start->start(
        countOf(order.value->policies),
        [order = *order.value](const std::stop_token& stop, std::atomic<int>& done) {
            return carryOutOrder(order, stop, done);
        },
        [this](Result<std::vector<sim::Run>> result) {
            result.value ? keep(std::move(*result.value))
                         : showFailure(this, Tr::tr("Nothing was simulated."), result.findings);
        });
}

void SimulatePage::keep(std::vector<sim::Run> runs)
{
    m_document.editRecords(Tr::tr("Simulate"), [&runs](Records& records) {
        for (sim::Run& run : runs) {
            run.name = unusedName(run.name, [&records](const QString& name) {
                return std::ranges::count(records.runs, name, &sim::Run::name) > 0;
            });
            records.runs.push_back(std::make_shared<const sim::Run>(std::move(run)));
        }
    });
    m_tabs->setCurrentIndex(m_tabs->currentIndex() > replayTab ? 0 : m_tabs->currentIndex());
}

void SimulatePage::listRuns()
{
    constexpr int mostRows = 6;
    if (const std::vector<sim::RunPtr>& runs = m_document.project().records.runs; runs != m_listed) {
        m_listed = runs;
        m_model->setSheet(sim::runSheet(m_listed));
        fitColumns(*m_table);
        m_table->setFixedHeight(
            m_table->horizontalHeader()->sizeHint().height() + m_table->horizontalScrollBar()->sizeHint().height() + 2
            + std::min(mostRows, countOf(m_listed)) * m_table->verticalHeader()->defaultSectionSize());
        m_table->scrollToBottom();
    }
    showTab();
}

void SimulatePage::showTab()
{
    if (!isVisible()) {
        return;
    }
    const int tab = m_tabs->currentIndex();
    const std::vector<sim::RunPtr> runs = tab <= replayTab ? shownRuns() : std::vector<sim::RunPtr>();
    QStringList lines{tab <= replayTab + 1 ? sim::queueCaveat() : QString()};
    m_pages->setCurrentIndex(tab <= replayTab && runs.empty() ? emptyPage : tab);
    m_runList->setVisible(!runs.empty());
    m_delete->setEnabled(m_table->selectionModel()->hasSelection());
    if (!runs.empty() && tab == replayTab) {
        m_replay->present(m_document.project().cluster(), runs.front());
    } else if (!runs.empty()) {
        m_charts.at(tab)->setTheme(m_context.state.theme());
        presentRuns(*m_charts.at(tab), static_cast<RunChart>(tab), runs);
        lines.prepend(captionOf(static_cast<RunChart>(tab)));
    }
    for (const sim::RunPtr& run : runs) {
        std::ranges::transform(run->findings, std::back_inserter(lines),
                               [](const Finding& finding) { return excerpt(finding.toString(), 240); });
    }
    lines.removeDuplicates();
    m_caption->setText(lines.mid(0, 6).join(u'\n'));
    m_caption->setVisible(!m_caption->text().isEmpty());
}

void SimulatePage::deleteRuns()
{
    m_document.editRecords(Tr::tr("Delete runs"), [doomed = shownRuns()](Records& records) {
        std::erase_if(records.runs, [&doomed](const sim::RunPtr& run) { return std::ranges::count(doomed, run) > 0; });
    });
}

void SimulatePage::addScenario(Scenario scenario)
{
    Project edited = m_document.project();
    const ScenarioId id = edited.duplicate({}, scenario.name);
    edited.changeScenario(id, [&scenario](Scenario& copy) {
        scenario.name = copy.name;
        scenario.edits = copy.edits;
        scenario.previewsAsExported = copy.previewsAsExported;
        copy = std::move(scenario);
    });
    m_document.edit(Tr::tr("Make a moment a scenario"), std::move(edited));
    m_context.actions.views.front()->trigger();
}

} // namespace rackwright
