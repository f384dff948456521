#include "views/charts/linechart.h"

#include "core/base/ids.h"
#include "core/base/tr.h"
#include "views/charts/plotdrawing.h"

#include <QVBoxLayout>

namespace rackwright {

LineChart::LineChart(const Theme& theme, Axis axis, QString axisTitle, QWidget* parent)
    : QWidget(parent)
    , m_theme(theme)
    , m_axis(axis)
    , m_axisTitle(std::move(axisTitle))
    , m_plot(new QCustomPlot(this))
{
    setMinimumHeight(220);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->setLocale(QLocale());
    m_plot->setAutoAddPlottableToLegend(false);
    m_plot->plotLayout()->clear();
}

void LineChart::addPanel(const ChartPanel& panel, bool isFirst, bool isLast)
{
    auto* area = new QCPAxisRect(m_plot);
    m_plot->plotLayout()->addElement(isFirst ? 0 : m_plot->plotLayout()->rowCount(), 0, area);
    QCPAxis* across = area->axis(QCPAxis::atBottom);
    QCPAxis* upward = area->axis(QCPAxis::atLeft);
    for (QCPAxis* axis : {across, upward}) {
        styleAxis(*axis, m_theme, font());
        axis->grid()->setLayer(u"grid"_s);
    }
    if (m_axis == Axis::Dates) {
        auto dates = QSharedPointer<QCPAxisTickerDateTime>::create();
        dates->setDateTimeFormat(QLocale().dateFormat(QLocale::ShortFormat) + u"\nHH:mm"_s);
        across->setTicker(dates);
    }
    across->setLabel(isLast ? m_axisTitle : QString());
    across->setTickLabels(isLast);
    upward->setLabel(panel.title);
    upward->ticker()->setTickCount(3);
    const std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    double top = panel.leastTop;
    double bottom = panel.startsAtZero ? 0 : top - 1;
    for (const ChartSeries& series : panel.series) {
        QCPGraph* graph = m_plot->addGraph(across, upward);
        const QColor colour(series.colour == 0 ? m_theme.accent : m_theme.category(series.colour));
        graph->setName(series.name);
        graph->setPen(
            QPen(colour, 1.6, series.x.size() > 200 ? Qt::SolidLine : styles.at(series.colour % styles.size())));
        graph->setData(series.x, series.y, true);
        if (series.x.size() <= 40) {
            graph->setScatterStyle({QCPScatterStyle::ssDisc, colour, 5});
        }
        top = std::max(top, series.y.isEmpty() ? 0 : std::ranges::max(series.y));
        bottom = std::min(bottom, series.y.isEmpty() ? bottom : std::ranges::min(series.y));
    }
    across->rescale();
    if (m_axis == Axis::Dates) {
        across->setRange(across->range().center(), std::max(600.0, across->range().size() * 1.06), Qt::AlignCenter);
    }
    const double margin = 0.06 * (top - bottom);
    upward->setRange(std::max(0.0, bottom - margin), top + margin);
}

/// Above the panels, where it hides no line.
void LineChart::addLegend()
{
    constexpr int mostInARow = 4;
    const QList<QCPGraph*> graphs = m_plot->axisRect()->graphs();
    auto* legend = new QCPLegend;
    auto* strip = new QCPLayoutGrid;
    m_plot->plotLayout()->insertRow(0);
    m_plot->plotLayout()->addElement(0, 0, strip);
    m_plot->plotLayout()->setRowStretchFactor(0, 0.001);
    strip->setMargins({0, 6, 12, 0});
    strip->addElement(0, 1, legend);
    strip->addElement(0, 0, new QCPLayoutElement(m_plot));
    strip->setColumnStretchFactor(1, 0.001);
    legend->setLayer(u"legend"_s);
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    legend->setWrap(mostInARow);
    legend->setColumnSpacing(16);
    styleLegend(*legend, m_theme, font());
    legend->setBorderPen(Qt::NoPen);
    for (QCPGraph* graph : graphs) {
        graph->addToLegend(legend);
    }
}

void LineChart::present(const std::vector<ChartPanel>& panels, const QStringList& labels)
{
    m_plot->setBackground(QColor(m_theme.card));
    m_plot->clearItems();
    m_plot->clearPlottables();
    m_plot->plotLayout()->clear();
    qDeleteAll(m_plot->findChildren<QCPMarginGroup*>());
    for (const ChartPanel& panel : panels) {
        addPanel(panel, &panel == &panels.front(), &panel == &panels.back());
    }
    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    for (int index = 0; index < labels.size(); ++index) {
        names->addTick(index, labels[index]);
    }
    auto* aligned = new QCPMarginGroup(m_plot);
    for (QCPAxisRect* area : m_plot->axisRects()) {
        area->setMarginGroup(QCP::msLeft | QCP::msRight, aligned);
        if (!labels.isEmpty()) {
            area->axis(QCPAxis::atBottom)->setTicker(names);
            area->axis(QCPAxis::atBottom)->setRange(-0.4, countOf(labels) - 0.6);
        }
    }
    if (!panels.empty() && !panels.front().series.empty() && !panels.front().series.front().name.isEmpty()) {
        addLegend();
    }
    m_plot->plotLayout()->setRowSpacing(0);
    m_plot->replot();
}

void LineChart::setMarks(const QList<double>& positions)
{
    m_plot->clearItems();
    for (QCPAxisRect* area : m_plot->axisRects()) {
        for (const double position : positions) {
            auto* line = new QCPItemStraightLine(m_plot);
            line->setPen(QPen(QColor(m_theme.line), 1, Qt::DashLine));
            line->setClipAxisRect(area);
            line->setClipToAxisRect(true);
            for (QCPItemPosition* point : {line->point1, line->point2}) {
                point->setType(QCPItemPosition::ptPlotCoords);
                point->setAxes(area->axis(QCPAxis::atBottom), area->axis(QCPAxis::atLeft));
                point->setCoords(position, point == line->point1 ? 0 : 1);
            }
        }
    }
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

Drawing LineChart::drawing(QSize size) const
{
    return drawingOf(*m_plot, size);
}

} // namespace rackwright
