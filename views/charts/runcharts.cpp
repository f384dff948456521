#include "views/charts/runcharts.h"

#include "core/base/tr.h"

#include <algorithm>
#include <map>

namespace rackwright {
namespace {

std::vector<ChartPanel> timePanels(const std::vector<sim::RunPtr>& runs)
{
    const bool knowsGpus = std::ranges::all_of(runs, [](const sim::RunPtr& run) { return run->gpusPerNode > 0; });
    std::vector<ChartPanel> panels{{Tr::tr("Occupancy, %"), {}, 100, false},
                                   {Tr::tr("Queued jobs")},
                                   {knowsGpus ? Tr::tr("Stranded GPUs") : Tr::tr("Stranded nodes")}};
    for (const sim::RunPtr& run : runs) {
        for (ChartPanel& panel : panels) {
            panel.series.push_back({excerpt(run->name, 40), {}, {}, countOf(panel.series)});
        }
        for (const sim::Sample& sample : run->series) {
            const std::array values{100 * sample.busy / run->nodeCount, sample.queued,
                                    sample.stranded * (knowsGpus ? run->gpusPerNode : 1)};
            for (std::size_t index = 0; index < values.size(); ++index) {
                panels[index].series.back().add(sample.time / sim::day, values.at(index));
            }
        }
    }
    return panels;
}

std::vector<ChartPanel> waitPanels(const std::vector<sim::RunPtr>& runs, QStringList& labels)
{
    std::map<int, QString> sizes;
    for (const sim::RunPtr& run : runs) {
        for (const sim::SizeClass& size : run->sizes) {
            sizes[size.largest] = size.label();
        }
    }
    std::ranges::transform(sizes, std::back_inserter(labels), &std::pair<const int, QString>::second);
    std::vector<ChartPanel> panels{{Tr::tr("Median wait, h")}, {Tr::tr("95 % wait, h")}, {Tr::tr("Still queued")}};
    for (const sim::RunPtr& run : runs) {
        for (ChartPanel& panel : panels) {
            panel.series.push_back({excerpt(run->name, 40), {}, {}, countOf(panel.series)});
        }
        for (const sim::SizeClass& size : run->sizes) {
            const auto position = static_cast<double>(labels.indexOf(size.label()));
            if (size.started > 0) {
                panels[0].series.back().add(position, static_cast<double>(size.medianWait) / sim::hour);
                panels[1].series.back().add(position, static_cast<double>(size.wait95) / sim::hour);
            }
            panels[2].series.back().add(position, size.queued);
        }
    }
    return panels;
}

std::vector<ChartPanel> positionPanels(const std::vector<sim::RunPtr>& runs, QStringList& labels)
{
    constexpr int mostLabels = 36;
    std::vector<ChartPanel> panels{{Tr::tr("Small jobs' work, %")}, {Tr::tr("In use, %"), {}, 100, false}};
    for (const sim::RunPtr& run : runs) {
        for (ChartPanel& panel : panels) {
            panel.series.push_back({excerpt(run->name, 40), {}, {}, countOf(panel.series)});
        }
        for (int index = 0; index < countOf(run->positions); ++index) {
            panels[0].series.back().add(index, 100 * run->positions[index].small);
            panels[1].series.back().add(index, 100 * run->positions[index].busy);
            if (index == labels.size()) {
                labels.push_back(index % (1 + countOf(run->positions) / mostLabels) == 0 ? QString::number(index + 1)
                                                                                         : QString());
            }
        }
    }
    return panels;
}

} // namespace

QString titleOf(RunChart kind)
{
    return QStringList{Tr::tr("Over time"), Tr::tr("Waits by size"), Tr::tr("Use by position")}.at(
        static_cast<int>(kind));
}

QString captionOf(RunChart kind)
{
    return QStringList{
        Tr::tr(
            "Stranded nodes are free, but left over when their block is cut into the largest segments. The totals count from the dashed line."),
        Tr::tr("Waits are those of jobs that started. A size that starves shows as jobs still queued at the end."),
        Tr::tr(
            "Where jobs of one or two nodes run. Beside large segments, they gather on the nodes that those leave over.")}
        .at(static_cast<int>(kind));
}

LineChart* makeRunChart(RunChart kind, const Theme& theme)
{
    auto* chart = new LineChart(
        theme, LineChart::Axis::Numbers,
        QStringList{Tr::tr("Days", "a time axis"), Tr::tr("Nodes of the job"), Tr::tr("Node within its block")}.at(
            static_cast<int>(kind)));
    chart->setAccessibleName(titleOf(kind));
    return chart;
}

void presentRuns(LineChart& chart, RunChart kind, const std::vector<sim::RunPtr>& runs)
{
    QStringList labels;
    if (kind == RunChart::OverTime) {
        chart.present(timePanels(runs));
        chart.setMarks(runs.empty() ? QList<double>()
                                    : QList{static_cast<double>(runs.back()->settings.from) / sim::day});
        return;
    }
    const std::vector<ChartPanel> panels =
        kind == RunChart::Waits ? waitPanels(runs, labels) : positionPanels(runs, labels);
    chart.present(panels, labels);
}

} // namespace rackwright
