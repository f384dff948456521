#include "views/panels/fitchart.h"

#include "core/analysis/capacity.h"
#include "core/model/quantity.h"
#include "core/model/tr.h"

#include <qcustomplot.h>

namespace rackwright {
namespace {

void addBars(QCustomPlot& plot, const std::vector<int>& counts, QRgb colour, const QString& name)
{
    auto* bars = new QCPBars(plot.yAxis, plot.xAxis);
    bars->setName(name);
    bars->setPen(Qt::NoPen);
    bars->setBrush(QColor(colour));
    bars->setWidth(0.62);
    for (int row = 0; row < countOf(counts); ++row) {
        bars->addData(row, counts[row]);
    }
}

} // namespace

FitChart::FitChart(const ViewState& state, QWidget* parent)
    : QWidget(parent)
    , m_state(state)
    , m_plot(new QCustomPlot(this))
{
    setAccessibleName(Tr::tr("What fits"));
    setMinimumHeight(150);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_plot);
    m_plot->xAxis->setVisible(false);
    m_plot->yAxis->setRangeReversed(true);
    m_plot->yAxis->grid()->setVisible(false);
    m_plot->yAxis->setTickPen(Qt::NoPen);
    m_plot->yAxis->setSubTicks(false);
    m_plot->yAxis->setTickLabelFont(font());
    m_plot->axisRect()->setMinimumMargins({12, 2, 12, 10});
    m_plot->legend->setFont(font());
    m_plot->legend->setBorderPen(Qt::NoPen);
    m_plot->legend->setBrush(Qt::NoBrush);
    m_plot->legend->setIconSize(12, 12);
    m_plot->axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignBottom | Qt::AlignRight);
    m_plot->axisRect()->insetLayout()->setMargins({});

    connect(&state, &ViewState::usageChanged, this, [this] {
        m_isNowStale = true;
        count();
    });
    connect(&state, &ViewState::previewChanged, this, &FitChart::count);
    connect(&state, &ViewState::themeChanged, this, &FitChart::plot);
    plot();
}

void FitChart::count()
{
    const QString partition = m_state.preview() != nullptr ? m_state.preview()->partition() : QString();
    m_isNowStale = m_isNowStale || m_partition != partition;
    m_partition = partition;
    std::optional<Occupancy> after;
    if (const JobPreview* preview = m_state.preview(); preview != nullptr && !preview->nodes().empty()) {
        after = preview->occupancyAfter();
    }
    m_counting.start(
        [cluster = m_state.sharedCluster(), now = m_state.usage().occupancy, after, partition,
         known = m_isNowStale ? std::vector<int>() : m_counts.now](const std::stop_token& stop) {
            Counts counts{typicalJobSizes(*cluster)};
            counts.now = known.empty() ? countJobsThatFit(*cluster, now, counts.sizes, partition, stop) : known;
            counts.after =
                after ? countJobsThatFit(*cluster, *after, counts.sizes, partition, stop) : std::vector<int>();
            return counts;
        },
        [this](Counts counts) {
            m_counts = std::move(counts);
            m_isNowStale = false;
            plot();
        });
}

void FitChart::plot()
{
    const Theme& theme = m_state.theme();
    const bool compares = !m_counts.after.empty();
    m_plot->clearPlottables();
    m_plot->clearItems();
    m_plot->setBackground(QColor(theme.panel));
    m_plot->yAxis->setBasePen(QColor(theme.border));
    m_plot->yAxis->setTickLabelColor(theme.mutedText);
    m_plot->legend->setTextColor(theme.mutedText);
    m_plot->legend->setVisible(compares);
    addBars(*m_plot, m_counts.now, compares ? theme.busy : theme.free, Tr::tr("Now"));
    addBars(*m_plot, m_counts.after, theme.accent, Tr::tr("After"));

    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    int longest = 1;
    for (int row = 0; row < countOf(m_counts.sizes); ++row) {
        const int now = m_counts.now[row];
        const int after = compares ? m_counts.after[row] : now;
        longest = std::max({longest, now, after});
        ticker->addTick(row, quantity::nodes(m_counts.sizes[row]));
        auto* label = new QCPItemText(m_plot);
        label->setText(now == after ? quantity::number(now)
                                    : u"%1 → %2"_s.arg(quantity::number(now), quantity::number(after)));
        label->setFont(font());
        label->setColor(theme.text);
        label->setPadding({5, 0, 0, 0});
        label->setPositionAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        label->setClipToAxisRect(false);
        label->position->setCoords(std::max(now, after), row);
    }
    m_plot->yAxis->setTicker(ticker);
    m_plot->yAxis->setRange(-0.5, std::max(4, countOf(m_counts.sizes)) - 0.5);
    m_plot->xAxis->setRange(0, longest);
    m_plot->axisRect()->setMinimumMargins(
        {12, 2, 14 + fontMetrics().horizontalAdvance(u"%1 → %1"_s.arg(quantity::number(longest))), 10});
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

} // namespace rackwright
