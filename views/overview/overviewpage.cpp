#include "views/overview/overviewpage.h"

#include "core/base/quantity.h"
#include "core/base/tr.h"
#include "core/planning/planning.h"
#include "core/planning/shares.h"
#include "views/charts/linechart.h"
#include "views/overview/sentences.h"
#include "views/panels/sourcelist.h"
#include "views/racks/rackview.h"
#include "views/state/queuefacts.h"
#include "views/state/usefigures.h"
#include "views/widgets/barlist.h"
#include "views/widgets/findinglist.h"
#include "views/widgets/widgets.h"

#include <QBoxLayout>
#include <QComboBox>

namespace rackwright {
namespace {

Prospect prospectOf(const queue::JobForecast& forecast)
{
    if (forecast.startsIn) {
        return forecast.state == PlacementState::Placed ? Prospect::Fits : Prospect::Blocked;
    }
    return forecast.state == PlacementState::Rejected ? Prospect::Rejected : Prospect::Unknown;
}

/// Of the waiting jobs that the forecast leaves out.
std::vector<Waiting> judgeGangs(const Cluster& cluster, const Scenario& scenario, const std::stop_token& stop)
{
    std::vector<Waiting> queue = judgeQueue(cluster, scenario, stop);
    std::erase_if(queue,
                  [&scenario](const Waiting& each) { return scenario.jobs[each.job].options.slurm() != nullptr; });
    return queue;
}

} // namespace

OverviewPage::OverviewPage(ViewState& state, QWidget* parent)
    : QFrame(parent)
    , m_state(state)
    , m_context(withRole(elidedLabel(), "muted"))
    , m_headline(wrappedLabel({}, "headline"))
    , m_shape(wrappedLabel({}, "muted"))
    , m_figures(new FigureRow(FigureRow::Form::Cards))
    , m_history(new LineChart(state.theme(), LineChart::Axis::Dates, {}))
    , m_map(new RackView(state))
    , m_holder(new QComboBox)
    , m_shares(new BarList(Tr::tr("Who uses what")))
    , m_waste(new BarList(Tr::tr("Waste by cause")))
    , m_queue(new BarList(Tr::tr("Queue")))
    , m_findings(new FindingList)
    , m_wasteTitle(elidedLabel())
    , m_queueTitle(elidedLabel())
    , m_findingsTitle(elidedLabel())
{
    withRole(this, "board");
    m_headline->setObjectName(u"overviewHeadline"_s);
    m_figures->setObjectName(u"overviewFigures"_s);
    m_shares->setObjectName(u"shares"_s);
    m_waste->setObjectName(u"waste"_s);
    m_queue->setObjectName(u"queue"_s);
    m_holder->setObjectName(u"holder"_s);
    m_holder->setAccessibleName(Tr::tr("Group by"));
    m_holder->addItems(
        {Tr::tr("By job"), Tr::tr("By user"), Tr::tr("By account"), Tr::tr("By partition")}); // in Holder's order
    m_holder->setCurrentIndex(static_cast<int>(Holder::User));
    m_holder->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_history->setAccessibleName(Tr::tr("Use over time"));
    m_context->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(space::page, space::large, space::page, space::page);
    column->setSpacing(space::large);
    auto* heading = new QGridLayout;
    heading->setVerticalSpacing(2);
    heading->addWidget(m_headline, 0, 0, 1, 2);
    heading->addWidget(m_shape, 1, 0);
    heading->addWidget(m_context, 1, 1);
    heading->setColumnStretch(0, 3);
    heading->setColumnStretch(1, 2);
    column->addLayout(heading);
    column->addWidget(m_figures);
    const auto addRow = [column](std::initializer_list<std::pair<QWidget*, int>> cards, int height) {
        auto* row = new QHBoxLayout;
        row->setSpacing(space::large);
        for (const auto& [card, width] : cards) {
            card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
            row->addWidget(card, width);
        }
        auto* holder = new QWidget;
        row->setContentsMargins({});
        holder->setLayout(row);
        column->addWidget(holder, height);
    };
    addRow({{cardPanel(elidedLabel(Tr::tr("Use over time")), m_history), 2},
            {cardPanel(elidedLabel(Tr::tr("Nodes")), m_map), 2},
            {cardPanel(elidedLabel(Tr::tr("Who uses what")), m_shares, m_holder), 1}},
           3);
    addRow({{cardPanel(m_wasteTitle, m_waste), 1},
            {cardPanel(m_queueTitle, m_queue), 1},
            {cardPanel(m_findingsTitle, m_findings), 1}},
           2);

    connect(m_holder, &QComboBox::currentIndexChanged, this, &OverviewPage::showShares);
    connect(m_findings, &FindingList::findingChosen, this, [this] { Q_EMIT findingChosen(m_findings->currentRow()); });
    connect(&state, &ViewState::usageChanged, this, &OverviewPage::present);
    connect(&state, &ViewState::forecastChanged, this, &OverviewPage::showQueue);
    connect(&state, &ViewState::themeChanged, this, &OverviewPage::present);
    connect(&state, &ViewState::findingsChanged, this, &OverviewPage::showFindings);
}

void OverviewPage::setProject(const QString& title, std::vector<UsageSample> samples)
{
    m_title = title;
    m_samples = std::move(samples);
}

void OverviewPage::present()
{
    m_judging.cancel();
    m_prospects.clear();
    if (!isVisible()) {
        return;
    }
    const Census& census = m_state.census();
    m_headline->setText(describeUse(m_state));
    m_shape->setText(describeShape(m_state.cluster()));
    m_context->setText(Tr::tr("%1, scenario %2, %3")
                           .arg(excerpt(m_title, 40), excerpt(m_state.scenario().title(), 30),
                                describeSources(m_state.cluster().topology)));
    m_figures->present(
        useFigures(
            m_state,
            [&](std::optional<Use> use) {
                const QString change = describeChange(m_state, m_samples, use);
                return change.isEmpty() && use && use != Use::InUse
                           ? Tr::tr("%1 of the capacity").arg(quantity::percent(census.shareOf(census.amount(*use)), 0))
                           : change;
            }),
        m_state.theme());
    m_map->fit(); // it follows what is revealed from here
    showHistory();
    showShares();
    showWaste();
    showQueue();
    const bool hasQueue = !std::ranges::all_of(m_state.scenario().jobs, &Job::isPlaced);
    m_queue->parentWidget()->setVisible(hasQueue);
    showFindings();
    if (std::ranges::any_of(m_state.scenario().jobs,
                            [](const Job& job) { return !job.isPlaced() && job.options.slurm() == nullptr; })) {
        m_judging.start([cluster = m_state.sharedCluster(), scenario = m_state.scenario()](
                            const std::stop_token& stop) { return judgeGangs(*cluster, scenario, stop); },
                        [this](std::vector<Waiting> queue) {
                            m_prospects = std::move(queue);
                            showQueue();
                        });
    }
}

/// Until there is a history, the map has its place.
void OverviewPage::showHistory()
{
    ChartSeries used{Tr::tr("In use")};
    ChartSeries stranded{.name = Tr::tr("Stranded"), .meaning = m_state.theme().waste};
    for (const UsageSample& sample : m_samples) {
        const auto time = static_cast<double>(sample.time.toSecsSinceEpoch());
        used.add(time, 100 * sample.occupancy());
        stranded.add(time, sample.gpus > 0 ? 100.0 * sample.strandedGpus / sample.gpus
                                           : 100.0 * sample.strandedNodes / std::max(1, sample.nodes));
    }
    const bool hasStranded =
        std::ranges::any_of(m_samples, [](const UsageSample& sample) { return sample.strandedNodes > 0; });
    m_history->setTheme(m_state.theme());
    m_history->present(
        {{Tr::tr("% of the known capacity"), hasStranded ? std::vector{used, stranded} : std::vector{used}, 100}});
    m_history->parentWidget()->setVisible(m_samples.size() > 2);
    m_map->parentWidget()->setVisible(m_samples.size() <= 2);
}

void OverviewPage::showShares()
{
    constexpr std::size_t mostNamed = 50;
    const Census& census = m_state.census();
    const auto holder = static_cast<Holder>(m_holder->currentIndex());
    std::vector<Share> shares = sharesOf({m_state.cluster(), m_state.scenario(), m_state.usage()}, holder,
                                         NodeSet::all(m_state.usage().status.size()).toList());
    if (shares.size() > mostNamed) {
        Share rest{Tr::tr("%1 more").arg(quantity::number(countOf(shares) - int{mostNamed}))};
        NodeSet nodes(m_state.usage().status.size());
        for (; shares.size() > mostNamed; shares.pop_back()) {
            rest.amount += shares.back().amount;
            nodes.insert(shares.back().nodes);
        }
        rest.nodes = nodes.toList();
        shares.push_back(std::move(rest));
    }
    std::vector<Bar> bars;
    bars.reserve(shares.size());
    for (Share& share : shares) {
        bars.push_back({share.name.isEmpty() ? Tr::tr("Not named") : share.name,
                        census.describe(share.amount),
                        1.0 * share.amount,
                        {share.job ? m_state.colourOf(share.job) : m_state.theme().category(0)},
                        {},
                        [this, subject = share.job ? Subject(share.job) : subjectFor(std::move(share.nodes))] {
                            m_state.reveal(subject);
                        }});
    }
    m_holder->setItemText(static_cast<int>(Holder::User),
                          m_state.cluster().runsPods() ? Tr::tr("By namespace") : Tr::tr("By user"));
    m_shares->parentWidget()->setVisible(!bars.empty());
    m_shares->present(std::move(bars), m_state.theme());
}

void OverviewPage::showWaste()
{
    const Census& census = m_state.census();
    std::vector<Bar> bars;
    bars.reserve(wasteUses.size());
    for (const Use use : wasteUses) {
        if (census.amount(use) == 0) {
            continue;
        }
        bars.push_back({titleOf(use), census.describe(census.amount(use)), 1.0 * census.amount(use),
                        lookOf(use, m_state.theme()), definitionOf(use), [this, use] { revealUse(m_state, use); }});
    }
    m_wasteTitle->setText(Tr::tr("Waste: %1").arg(census.describe(census.waste())));
    m_waste->parentWidget()->setVisible(census.waste()
                                        > (m_state.usage().isAssumed ? census.amount(Use::Stranded) : 0));
    m_waste->present(std::move(bars), m_state.theme());
}

void OverviewPage::showQueue()
{
    constexpr std::size_t mostListed = 200;
    if (!isVisible()) {
        return;
    }
    const Theme& theme = m_state.theme();
    const QStringList verdicts{Tr::tr("fits now"), Tr::tr("behind others"), Tr::tr("cannot tell"),
                               Tr::tr("would be rejected"), Tr::tr("no room")}; // by Prospect
    const std::array colours{theme.success, theme.line, theme.line, theme.down, theme.waste};
    std::vector<Waiting> queue = m_prospects;
    for (const JobId id : m_state.scenario().jobs.ids()) {
        if (const queue::JobForecast* forecast = m_state.forecastOf(id)) {
            queue.push_back({id, prospectOf(*forecast)});
        }
    }
    std::ranges::stable_sort(queue, std::greater(), [this](const Waiting& waiting) {
        const queue::JobForecast* forecast = m_state.forecastOf(waiting.job);
        return std::pair(waiting.prospect, forecast != nullptr ? forecast->startsIn.value_or(0) : 0);
    });
    std::vector<Bar> bars;
    for (const auto& [id, prospect] : std::span(queue).first(std::min(mostListed, queue.size()))) {
        const Job& job = m_state.scenario().jobs[id];
        const int size = sizeOf(m_state.cluster(), job);
        const queue::JobForecast* forecast = m_state.forecastOf(id);
        const QString wait = forecast != nullptr ? describeWait(*forecast, m_state.presentScenario()) : QString();
        bars.push_back(
            {job.name,
             u"%1, %2"_s.arg(job.options.gang() != nullptr ? quantity::pods(size) : quantity::nodes(size),
                             forecast != nullptr ? startOf(m_state, id) : verdicts.at(static_cast<int>(prospect))),
             -1,
             {colours.at(static_cast<std::size_t>(prospect))},
             (excerpt(job.options.text(), 300) + u'\n' + wait).trimmed(),
             [this, chosen = id] { Q_EMIT jobChosen(chosen); }});
    }
    const QString jobs = quantity::jobs(countOf(queue));
    const QString title =
        m_state.isAhead()
            ? Tr::tr("Queue: %1").arg(jobs)
            : Tr::tr("Queue: %1, of which %2 can start now")
                  .arg(jobs, quantity::number(std::ranges::count(queue, Prospect::Fits, &Waiting::prospect)));
    m_queueTitle->setText(queue.empty() ? Tr::tr("Queue") : title);
    m_queue->present(std::move(bars), theme);
}

void OverviewPage::showFindings()
{
    m_findingsTitle->setText(Tr::tr("Findings: %1").arg(quantity::number(countOf(m_state.findings()))));
    // The drawer has the remedies.
    static const QRegularExpression stop(u"\\. |。"_s);
    Findings brief;
    for (const Finding& finding : m_state.findings()) {
        brief.push_back(
            {finding.severity, finding.code, finding.text().section(stop, 0, 0), finding.subjects, finding.file});
    }
    m_findings->setFindings(std::move(brief), m_state.theme());
    m_findings->parentWidget()->setVisible(!m_state.findings().empty());
    const std::array cards{m_waste->parentWidget(), m_queue->parentWidget(), m_findings->parentWidget()};
    cards.front()->parentWidget()->setHidden(std::ranges::all_of(cards, &QWidget::isHidden));
}

} // namespace rackwright
