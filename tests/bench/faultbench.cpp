#include "core/base/tr.h"
#include "tests/bench/bench.h"
#include "tests/support/fabrics.h"

#include <QCoreApplication>
#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>

namespace rackwright::bench {

Topology miscabledTree(int pods, int swaps)
{
    Topology topology = test::fatTree(pods);
    std::vector<Cable*> hostCables;
    for (Cable& cable : topology.cables) {
        if (cable.to.adapterId()) {
            hostCables.push_back(&cable);
        }
    }
    QRandomGenerator random(1);
    for (int swap = 0; swap < swaps; ++swap) {
        Cable* const first = hostCables[random.bounded(countOf(hostCables))];
        std::swap(first->from, hostCables[random.bounded(countOf(hostCables))]->from);
    }
    return topology;
}

void benchFaults()
{
    const QTemporaryDir scratch;
    const QString program = QCoreApplication::applicationDirPath() + u"/rackwright-cli"_s;
    std::array<double, 2> smaller{};
    for (const int pods : {49, 196}) {
        const auto dumpWith = [&](int swaps) {
            const QString file = scratch.filePath(QString::number(swaps));
            QProcess::execute(QCoreApplication::applicationFilePath(),
                              {u"--write-dump"_s, file, u"--pods=%1"_s.arg(pods), u"--swaps=%1"_s.arg(swaps)});
            return file;
        };
        const QString healthy = dumpWith(0);
        const QString faulty = dumpWith(pods);
        const std::array<QStringList, 2> commands{QStringList{program, u"check"_s, faulty, u"--strict"_s},
                                                  QStringList{program, u"diff"_s, healthy, faulty}};
        for (std::size_t index = 0; index < commands.size(); ++index) {
            std::vector<double> times(5);
            std::ranges::generate(times, [&] { return costOf(commands.at(index), 1).seconds; });
            const QString& name = commands.at(index)[1];
            const double seconds = percentile(times, 0.5);
            report(u"%1 on %2 hosts, CPU time"_s.arg(name).arg(pods * 256), seconds, u"s"_s, 3);
            if (const double earlier = std::exchange(smaller.at(index), seconds); earlier > 0) {
                report(u"%1, growth for 4 times the links"_s.arg(name), seconds / earlier, u"times"_s);
            }
        }
    }
}

} // namespace rackwright::bench
