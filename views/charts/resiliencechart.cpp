#include "views/charts/resiliencechart.h"

#include "core/base/quantity.h"
#include "core/base/tr.h"
#include "core/planning/resilience.h"
#include "views/charts/plotdrawing.h"
#include "views/widgets/widgets.h"

namespace rackwright {

ResilienceChart::ResilienceChart(const Theme& theme, QWidget* parent)
    : QWidget(parent)
    , m_theme(theme)
    , m_plot(new QCustomPlot(this))
{
    setAccessibleName(Tr::tr("Capacity under failure"));
    setToolTip(asHtml(definitionOf(Measure::Usable)));
    setMinimumHeight(220);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_plot);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->setLocale(QLocale());
    m_plot->setBackground(QColor(theme.card));
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        styleAxis(*axis, theme, font());
    }
    m_plot->xAxis->setLabel(Tr::tr("Nodes down, %"));
    m_plot->yAxis->setLabel(Tr::tr("Usable nodes"));
    m_plot->legend->setVisible(true);
    styleLegend(*m_plot->legend, theme, font());
    m_plot->axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignBottom | Qt::AlignRight);
}

void ResilienceChart::present(const Cluster& cluster, const std::vector<int>& segments, double downRate)
{
    const double highest = std::min(1.0, std::max(0.05, 2 * downRate));
    m_sheet = resilienceSheet(cluster, segments, highest);
    m_plot->clearPlottables();
    m_plot->clearItems();
    const std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    for (int index = 0; index < countOf(segments); ++index) {
        QCPGraph* graph = m_plot->addGraph();
        graph->setName(m_sheet.columns[index + 1].title);
        graph->setPen(QPen(QColor(m_theme.series(index)), 2, styles.at(index % styles.size())));
        for (int row = 0; row < m_sheet.rows; ++row) {
            graph->addData(m_sheet.cell(row, 0).toDouble(), m_sheet.cell(row, index + 1).toDouble());
        }
    }
    m_plot->xAxis->setRange(0, 100 * highest);
    m_plot->yAxis->setRange(0, 1.12 * cluster.topology.nodes.size());
    addMarker(downRate, Tr::tr("%1 down").arg(quantity::percent(downRate, 2)), Qt::SolidLine, false);
    if (const std::optional<double> reversal =
            segments.size() > 1
                ? findReversal(SegmentCapacity(cluster, segments[0]), SegmentCapacity(cluster, segments[1]), highest)
                : std::nullopt) {
        addMarker(*reversal, Tr::tr("Reverses at %1").arg(quantity::percent(*reversal, 2)), Qt::DashLine, true);
    }
    m_plot->replot();
}

void ResilienceChart::addMarker(double rate, const QString& label, Qt::PenStyle style, bool isLow)
{
    auto* line = new QCPItemStraightLine(m_plot);
    line->setPen(QPen(QColor(m_theme.line), 1, style));
    line->point1->setCoords(100 * rate, 0);
    line->point2->setCoords(100 * rate, 1);
    auto* text = new QCPItemText(m_plot);
    text->setText(label);
    text->setFont(font());
    text->setColor(m_theme.mutedText);
    text->setPadding({5, 2, 5, 4});
    text->setPositionAlignment(Qt::AlignLeft | (isLow ? Qt::AlignBottom : Qt::AlignTop));
    text->position->setCoords(100 * rate, isLow ? 0 : m_plot->yAxis->range().upper);
}

Drawing ResilienceChart::drawing(QSize size) const
{
    return drawingOf(*m_plot, size);
}

} // namespace rackwright
