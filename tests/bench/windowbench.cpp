#include "core/base/tr.h"
#include "tests/bench/bench.h"

#include <QCoreApplication>
#include <QTemporaryDir>

namespace rackwright::bench {

/// A screenshot is taken once everything is drawn, so the whole run bounds the time to the first frame.
void benchWindow()
{
    const QTemporaryDir scratch;
    const QString window = QCoreApplication::applicationDirPath() + u"/rackwright"_s;
    const QString screenshot = u"--screenshot="_s + scratch.filePath(u"window.png"_s);
    std::vector<double> launches(7);
    std::ranges::generate(launches, [&] { return millisecondsOf([&] { costOf({window, u"--demo"_s, screenshot}); }); });
    report(u"Demo, from launch to a saved screenshot, median"_s, percentile(launches, 0.5), u"ms"_s, 1000);

    const QString project = scratch.filePath(u"large.rackwright"_s);
    costOf({window + u"-cli"_s, u"generate"_s, u"--system=gb200-nvl72"_s, u"--racks=5556"_s, u"-o"_s, project});
    const Cost cost = costOf({window, project, u"--size=1920x1080"_s, screenshot});
    report(u"Opening 100008 nodes with their fabric, CPU time"_s, cost.seconds, u"s"_s);
    report(u"Opening 100008 nodes with their fabric, peak memory"_s, cost.mebibytes, u"MiB"_s, 500);
}

} // namespace rackwright::bench
