#include "core/base/tr.h"
#include "core/cluster/ledger.h"
#include "core/planning/defrag/defrag.h"
#include "tests/bench/bench.h"
#include "tests/support/fabrics.h"
#include "views/canvas/canvas.h"
#include "views/charts/fitchart.h"
#include "views/panels/clusterpane.h"

#include <QApplication>
#include <QBoxLayout>
#include <QRandomGenerator>

namespace rackwright::bench {
namespace {

/// From the pointer reaching another rack until the preview, its text and the measures are all on screen.
void benchDrag(int racks, double target)
{
    ViewState state;
    QWidget window;
    auto* pane = new ClusterPane(state);
    auto* chart = new FitChart(state);
    auto* row = new QHBoxLayout(&window);
    row->addWidget(pane, 1);
    row->addWidget(chart);
    chart->setFixedSize(280, 250);
    window.resize(1696, 1010); // these two parts of a 1920x1080 window
    window.show();
    state.setContents(test::clusterOf(test::generated(racks)), busyScenario(18 * racks));
    const auto settle = [chart] {
        while (!chart->isComplete()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QApplication::processEvents(); // the chart's queued replot
        QApplication::processEvents(); // and its repaint
    };
    std::vector<double> steps;
    for (const QString& flags : {u"-N 8"_s, u"-N 64 --segment=16"_s}) {
        state.beginPreview({{}, {u"job"_s, {}, JobOptions::parse(flags)}});
        settle();
        for (int step = 0; step < 100; ++step) {
            const QPointF pointer = pane->canvas().screenRectOf(RackRef{NodeGroupId(step * 37 % racks)}).center();
            steps.push_back(millisecondsOf([&] {
                state.aimPreview(pane->canvas().hitTest(pointer).container);
                settle();
            }));
        }
    }
    const QString name = u"Drag step, %1 nodes"_s.arg(18 * racks);
    report(name + u", median"_s, percentile(steps, 0.5), u"ms"_s);
    report(name + u", 95th percentile"_s, percentile(steps, 0.95), u"ms"_s, target);
}

/// Jobs of up to 32 nodes come until the cluster is full, and then end at random until 1,500 are left. One in ten
/// cannot move.
Scenario churned(const Cluster& cluster, quint32 seed)
{
    constexpr std::array<std::pair<int, int>, 16> shapes{{{1, 1},
                                                          {1, 1},
                                                          {1, 1},
                                                          {1, 1},
                                                          {1, 1},
                                                          {1, 1},
                                                          {2, 2},
                                                          {2, 2},
                                                          {2, 2},
                                                          {2, 2},
                                                          {2, 2},
                                                          {2, 2},
                                                          {4, 2},
                                                          {4, 4},
                                                          {3, 3},
                                                          {8, 4}}};
    QRandomGenerator random(seed);
    Scenario scenario;
    Occupancy occupancy = occupancyOf(cluster, scenario);
    for (int attempt = 0; attempt < 3000; ++attempt) {
        const auto [nodes, segment] =
            attempt % 100 == 0 ? std::pair(32, 16) : shapes.at(random.bounded(countOf(shapes)));
        const JobRequest request{.nodes = nodes, .segment = segment};
        const NodeList chosen = cluster.scheduler->choose(request, occupancy);
        if (!chosen.empty()) {
            occupancy.busy.insert(chosen);
            scenario.jobs.add({.options = JobOptions(request), .nodes = chosen, .isMovable = random.bounded(10) > 0});
        }
    }
    while (scenario.jobs.size() > 1500) {
        scenario.jobs.remove(JobId(random.bounded(scenario.jobs.size())));
    }
    return scenario;
}

void benchDefragmentation()
{
    const ClusterPtr cluster = test::clusterOf(test::generated(278));
    std::vector<double> times;
    int found = 0;
    int proven = 0;
    for (quint32 seed = 1; seed <= 5; ++seed) {
        const Scenario scenario = churned(*cluster, seed);
        const Occupancy occupancy = occupancyOf(*cluster, scenario);
        std::vector<JobRequest> requests{{.nodes = cluster->scheduler->largestJob({}, 0, occupancy) + 18}};
        for (const int more : {1, 4, 16, 32}) {
            requests.push_back({.nodes = cluster->scheduler->largestJob({}, 16, occupancy) + 16 * more, .segment = 16});
        }
        for (const JobRequest& request : requests) {
            DefragPlan plan;
            times.push_back(millisecondsOf([&] { plan = planDefragmentation(*cluster, scenario, request); }));
            found += plan.outcome == DefragOutcome::Found ? 1 : 0;
            proven += plan.isMinimal() ? 1 : 0;
        }
    }
    const QString name = u"Defragmentation, 5004 nodes, 1500 jobs, "_s;
    report(name + u"median"_s, percentile(times, 0.5), u"ms"_s);
    report(name + u"slowest"_s, percentile(times, 1), u"ms"_s, 1000);
    report(name + u"plans found"_s, found, u"of %1"_s.arg(times.size()));
    report(name + u"proven minimal"_s, proven, u"of %1"_s.arg(times.size()));
}

} // namespace

void benchPlanning()
{
    benchDrag(278, 16);
    benchDrag(5556, 50);
    benchDefragmentation();
}

} // namespace rackwright::bench
