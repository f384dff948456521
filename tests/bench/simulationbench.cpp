#include "core/base/tr.h"
#include "core/simulation/simulator.h"
#include "core/simulation/study.h"
#include "tests/bench/bench.h"
#include "tests/support/fabrics.h"

#include <QCoreApplication>
#include <QFile>
#include <QTemporaryDir>

namespace rackwright::bench {

void benchSimulation()
{
    const QTemporaryDir scratch;
    const QString program = QCoreApplication::applicationDirPath() + u"/rackwright-cli"_s;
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
            std::vector<double> times(3);
            Cost cost;
            std::ranges::generate(times, [&] {
                return (cost = costOf(
                            {program, u"simulate"_s, blocks.fileName(), u"--down-rate=0.02"_s, u"--policy"_s, policy}))
                    .seconds;
            });
            const double seconds = percentile(times, 0.5);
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
        std::vector<sim::Totals> blind;
        for (const QString& policy : sim::policyKeys()) {
            study.settings.policy = sim::findPolicy(policy);
            const std::vector<sim::Totals> cases = sim::runCases(study, {}).cases;
            blind = blind.empty() ? cases : blind;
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
