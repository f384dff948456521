#include "core/base/tr.h"
#include "core/simulation/random.h"
#include "core/simulation/simulator.h"
#include "core/simulation/study.h"
#include "tests/bench/bench.h"
#include "tests/support/fabrics.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFile>
#include <QTemporaryDir>
#include <QTimeZone>

namespace rackwright::bench {
namespace {

/// Of the command line with these arguments; the run with the median time of three.
Cost usualCostOf(const QStringList& arguments)
{
    std::array<Cost, 3> costs;
    std::ranges::generate(costs, [&] {
        return costOf(QStringList{QCoreApplication::applicationDirPath() + u"/rackwright-cli"_s} + arguments);
    });
    std::ranges::sort(costs, {}, &Cost::seconds);
    return costs[1];
}

/// Line by line, so that this program stays small.
QString writtenTable(const QString& path, const QByteArray& heading, int rows, const std::function<QString(int)>& rowAt)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        qFatal("%s cannot be written", qPrintable(path));
    }
    file.write(heading);
    for (int row = 0; row < rows; ++row) {
        file.write(rowAt(row).toUtf8() + '\n');
    }
    return path;
}

/// Leaves of 18 nodes, 16 under each spine.
QString writtenTree(const QTemporaryDir& scratch, int leaves)
{
    const int spines = (leaves + 15) / 16;
    return writtenTable(scratch.filePath(u"tree%1"_s.arg(leaves)), {}, leaves + spines + 1, [=](int row) {
        const int spine = row - leaves;
        if (spine < 0) {
            return u"SwitchName=leaf%1 Nodes=r%1n[01-18]"_s.arg(row);
        }
        return spine < spines ? u"SwitchName=spine%1 Switches=leaf[%2-%3]"_s.arg(spine)
                                    .arg(16 * spine)
                                    .arg(std::min(leaves, 16 * spine + 16) - 1)
                              : u"SwitchName=top Switches=spine[0-%1]"_s.arg(spines - 1);
    });
}

void benchWeekUnderTree(const QTemporaryDir& scratch)
{
    const auto secondsFor = [&scratch](int leaves) {
        return usualCostOf({u"simulate"_s, writtenTree(scratch, leaves), u"--down-rate=0.02"_s, u"--policy=slurm"_s})
            .seconds;
    };
    const double seconds = secondsFor(278);
    report(u"A week of 5004 nodes under a tree, CPU time"_s, seconds, u"s"_s, 0.3);
    report(u"A week of 10008 nodes under a tree, growth"_s, secondsFor(556) / seconds, u"times"_s, 3);
}

void benchLongLog(const QTemporaryDir& scratch)
{
    sim::Random random(1);
    const QDateTime first(QDate(2026, 1, 1), QTime(0, 0), QTimeZone::utc());
    const QString log = writtenTable(
        scratch.filePath(u"sacct"_s), "JobID|Submit|Elapsed|Timelimit|NNodes|State\n", 2'000'000, [&](int row) {
            return u"%1|%2|%3|1-00:00:00|%4|COMPLETED"_s.arg(
                QString::number(1'000'000 + row), first.addSecs(15 * qint64{row}).toString(Qt::ISODate).left(19),
                QTime(0, 1).addSecs(static_cast<int>(random.below(20'000))).toString(),
                QString::number(1 << random.below(4)));
        });
    const Cost cost = usualCostOf(
        {u"simulate"_s, writtenTree(scratch, 278), u"--policy=slurm"_s, u"--workload"_s, log, u"--until=1d"_s});
    report(u"The first day of 2 million sacct rows, CPU time"_s, cost.seconds, u"s"_s, 6);
    report(u"The first day of 2 million sacct rows, peak memory"_s, cost.mebibytes, u"MiB"_s, 600);
}

void benchFill(const QTemporaryDir& scratch)
{
    const QString machines = writtenTable(scratch.filePath(u"machines"_s), "sn,cpu_milli,memory_mib,gpu\n", 10'008,
                                          [](int row) { return u"n%1,144000,983040,4"_s.arg(row); });
    sim::Random random(1);
    const QString pods =
        writtenTable(scratch.filePath(u"pods"_s), "cpu_milli,memory_mib,num_gpu,gpu_milli\n", 8000, [&random](int) {
            // A few kinds are common, as in real traces.
            const auto kind = static_cast<int>(random.below(1 + random.below(150)));
            const int cards = kind % 10 == 9 ? 2 : 1;
            return u"%1,%2,%3,%4"_s.arg(cards * 4000 * (1 + kind % 7))
                .arg(cards * 8192 * (1 + kind % 11))
                .arg(cards)
                .arg(kind % 2 == 1 ? 1000 : 50 * (2 + kind % 17));
        });
    report(u"fill --policy fgd at 10008 nodes, CPU time"_s,
           usualCostOf({u"fill"_s, machines, u"--workload"_s, pods, u"--policy=fgd"_s, u"--load=1.3"_s}).seconds,
           u"s"_s, 3);
}

} // namespace

void benchSizing()
{
    for (const QString& system : {u"gb300-nvl72"_s, u"gb200-nvl72"_s, u"dgx-h100"_s}) {
        // It also prints the bill, and checks that the project reads back.
        const Cost cost = usualCostOf({u"generate"_s, u"--system"_s, system, u"--gpus=100000"_s});
        report(u"100,000 GPUs of %1, with lengths and the bill"_s.arg(system), cost.seconds, u"s"_s, 2);
        report(u"Its peak memory"_s, cost.mebibytes, u"MiB"_s, 500);
    }
}

void benchSimulation()
{
    const QTemporaryDir scratch;
    benchWeekUnderTree(scratch);
    benchLongLog(scratch);
    benchFill(scratch);
    QMap<QString, double> smaller;
    for (const int racks : {278, 2780}) {
        QFile blocks(scratch.filePath(QString::number(racks)));
        blocks.open(QIODevice::WriteOnly);
        for (int rack = 0; rack < racks; ++rack) {
            blocks.write(u"BlockName=b%1 Nodes=r%1n[01-18]\n"_s.arg(10'000 + rack).toUtf8());
        }
        blocks.write("BlockSizes=18,144\n");
        blocks.close();
        for (const QString& policy : {u"best-fit"_s, u"slurm"_s, u"pack"_s}) {
            const Cost cost =
                usualCostOf({u"simulate"_s, blocks.fileName(), u"--down-rate=0.02"_s, u"--policy"_s, policy});
            const double seconds = cost.seconds;
            const QString what = u"A week of %1 nodes under %2"_s.arg(racks * 18).arg(policy);
            if (smaller.contains(policy)) {
                report(what + u", growth"_s, seconds / smaller[policy], u"times"_s, 30);
                report(what + u", peak memory"_s, cost.mebibytes, u"MiB"_s, 1024);
            } else {
                report(what + u", CPU time"_s, smaller[policy] = seconds, u"s"_s, policy == u"best-fit" ? 0.5 : 2);
            }
        }
    }
}

void benchPolicies()
{
    constexpr int tuningSeeds = 3;
    sim::Study study{test::clusterOf(test::generated(278)),
                     {},
                     {sim::usualMix(5004, 18)},
                     {.from = sim::day, .until = 7 * sim::day},
                     {{}}};
    study.seeds.resize(20);
    std::ranges::generate(study.seeds, [seed = 0]() mutable { return ++seed; });
    for (const double downShare : {0.0, 0.02}) {
        study.recipe.failures.downShare = downShare;
        study.settings.policy = sim::findPolicy(u"none"_s);
        const std::vector<sim::Totals> blind = sim::runCases(study, {}).cases;
        for (const QString& policy : sim::policyKeys()) {
            study.settings.policy = sim::findPolicy(policy);
            const std::vector<sim::Totals> cases = sim::runCases(study, {}).cases;
            double least = 1;
            double widestGap = 0;
            sim::Totals mean;
            for (int index = 0; index < countOf(cases); ++index) {
                const sim::Totals totals = cases[index];
                const double weight = index < tuningSeeds ? 0 : 1.0 / (countOf(cases) - tuningSeeds);
                least = std::min(least, totals.occupancy);
                widestGap = std::max(widestGap, blind[index].occupancy - totals.occupancy);
                mean.occupancy += weight * totals.occupancy;
                mean.largeWait += weight * totals.largeWait;
                mean.meanWait += weight * totals.meanWait;
            }
            const QString what = u"%1, %2 % down, "_s.arg(policy).arg(100 * downShare);
            report(what + u"mean of seeds 4 to 20"_s, 100 * mean.occupancy, u"%"_s);
            report(what + u"least of all 20"_s, 100 * least, u"%"_s);
            report(what + u"widest gap to none"_s, 100 * widestGap, u"points"_s);
            report(what + u"wait of large jobs"_s, mean.largeWait / sim::hour, u"h"_s);
            report(what + u"wait of all jobs"_s, mean.meanWait / sim::hour, u"h"_s);
        }
    }
}

} // namespace rackwright::bench
