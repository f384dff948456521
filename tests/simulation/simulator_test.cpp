#include "core/simulation/runformat.h"
#include "core/simulation/simulator.h"
#include "core/simulation/study.h"
#include "tests/support/support.h"

#include <QCryptographicHash>

namespace rackwright::test {

using sim::SimPolicy;

class SimulatorTest : public QObject {
    Q_OBJECT

    static ClusterPtr twoBlocks()
    {
        return clusterOf(imported("BlockName=a Nodes=n[1-4]\nBlockName=b Nodes=n[5-8]\n"));
    }

    static sim::Run simulated(const ClusterPtr& cluster, sim::Workload workload, const sim::RunSettings& settings)
    {
        return required(sim::simulate(sim::NodePool(cluster), std::move(workload), settings).value);
    }

    static sim::Run week(const SimPolicy* policy, double downShare, quint64 seed)
    {
        static const ClusterPtr cluster = sim::withUnitCount(sim::NodePool(clusterOf(generated(1))), 278);
        return simulated(cluster, sim::Recipe{sim::usualMix(5004, 18), {}, {downShare}}.make(5004, seed),
                         {policy, {}, sim::day, 7 * sim::day});
    }

    static QByteArray digestOf(const sim::Run& run)
    {
        QByteArray lines;
        int id = 0;
        for (const sim::Seconds start : run.firstStarts()) {
            ++id;
            lines += start < 0 ? QByteArray() : u"%1,%2\n"_s.arg(id).arg(start).toUtf8();
        }
        return QCryptographicHash::hash(lines, QCryptographicHash::Sha256).toHex().left(16);
    }

    /// No node is held twice or while it is down, and each segment is whole.
    static void verifySound(const sim::Run& run, const sim::NodePool& pool)
    {
        Table<NodeId, sim::Seconds> heldUntil(pool.nodeCount());
        for (const sim::Stint& stint : run.stints) {
            const sim::Task& task = run.workload.tasks[stint.task];
            QCOMPARE(countOf(stint.nodes), task.nodes);
            QMap<int, int> inUnit;
            for (const NodeId node : stint.nodes) {
                QVERIFY(std::exchange(heldUntil[node], stint.end) <= stint.start && task.submit <= stint.start);
                ++inUnit[pool.unitOf[node]];
            }
            QVERIFY(run.settings.policy->ignoresTopology || std::ranges::all_of(inUnit, [&task](int count) {
                        return count % std::max(1, task.segment) == 0;
                    }));
            QVERIFY(std::ranges::none_of(run.workload.failures, [&stint](const sim::Failure& failure) {
                return std::max(failure.down, stint.start) < std::min(failure.up, stint.end)
                       && std::ranges::count(stint.nodes, failure.node) > 0;
            }));
        }
    }

private Q_SLOTS:
    void givesTheRecordedStartOfEveryJob()
    {
        const sim::Run blind = week(sim::findPolicy(u"none"), 0, 1);
        QCOMPARE(digestOf(blind), "a033fdde18c38736");
        QCOMPARE(blind.totals.busyNodeSeconds, 2'580'350'158);
        QCOMPARE(qRound(blind.totals.meanWait), 12'241);
        QCOMPARE(digestOf(week(sim::findPolicy(u"none"), 0.02, 1)), "5cd3541a50addc5d");
        const sim::Run fitted = week(sim::findPolicy(u"best-fit"), 0, 1);
        QCOMPARE(digestOf(fitted), "8e9f4922c073e133");
        QCOMPARE(qRound(100 * (fitted.positions[16].small + fitted.positions[17].small)), 73);
        QCOMPARE(digestOf(week(sim::findPolicy(u"best-fit"), 0.02, 1)), "d2aa52d23247676d");
    }

    void packComesNearARunWithoutTopology()
    {
        QVERIFY(week(sim::findPolicy(u"none"), 0, 7).totals.occupancy
                    - week(sim::findPolicy(u"pack"), 0, 7).totals.occupancy
                < 0.01);
        QVERIFY(week(sim::findPolicy(u"none"), 0.02, 7).totals.occupancy
                    - week(sim::findPolicy(u"pack"), 0.02, 7).totals.occupancy
                < 0.015);
    }

    void backfillNeverDelaysTheHead()
    {
        const sim::Workload workload{
            {}, {{u"1"_s, 0, 100, 100, 6}, {u"2"_s, 0, 10, 10, 8}, {u"3"_s, 0, 50, 101, 2}, {u"4"_s, 0, 50, 100, 2}}};
        QCOMPARE(simulated(twoBlocks(), workload, {sim::findPolicy(u"none")}).firstStarts(),
                 (std::vector<sim::Seconds>{0, 100, 110, 0}));
    }

    void aFailureRequeuesOrTakesASpare()
    {
        const sim::Workload workload{{}, {{u"1"_s, 0, 100, 200, 3}, {u"2"_s, 0, 500, 500, 3}}, {{NodeId(0), 40, 70}}};
        const sim::Run swapped =
            simulated(twoBlocks(), workload, {.policy = sim::findPolicy(u"best-fit"), .spares = 1, .restartCost = 5});
        QCOMPARE(swapped.stints.back().nodes, (NodeList{NodeId(3), NodeId(1), NodeId(2)}));
        QCOMPARE(std::pair(swapped.stints.back().start, swapped.stints.back().end), std::pair(40LL, 105LL));
        QCOMPARE(swapped.totals.restartNodeSeconds, 15);
        sim::Workload full = workload;
        full.tasks[0].nodes = 4;
        const sim::Run requeued = simulated(twoBlocks(), full, {sim::findPolicy(u"best-fit")});
        QCOMPARE(std::pair(requeued.stints.back().start, requeued.stints.back().end), std::pair(70LL, 130LL));
    }

    void movingASmallJobLetsALargeOneStart()
    {
        const sim::Workload workload{
            {}, {{u"1"_s, 0, 10, 10, 3}, {u"2"_s, 0, 900, 900, 1}, {u"3"_s, 0, 900, 900, 2}, {u"4"_s, 20, 50, 50, 4}}};
        QCOMPARE(simulated(twoBlocks(), workload, {sim::findPolicy(u"best-fit")}).firstStarts().back(), 900);
        const sim::Run run = simulated(
            twoBlocks(), workload, {.policy = sim::findPolicy(u"best-fit"), .defragments = true, .restartCost = 30});
        QCOMPARE(run.firstStarts().back(), 20);
        QCOMPARE(run.totals.restarts, 1);
        QCOMPARE(run.settings.until, 930);
    }

    void namesJobsThatCanNeverFit()
    {
        const sim::Run run = simulated(
            twoBlocks(), {{}, {{u"huge"_s, 0, 9, 9, 9}, {u"odd"_s, 0, 9, 9, 5, 2}, {u"fine"_s, 0, 9, 9, 4}}}, {});
        QCOMPARE(run.findings.at(0).subjects, (QStringList{u"huge"_s, u"odd"_s}));
        QCOMPARE(run.totals.started, 1);
    }

    void everyRunIsSound()
    {
        const sim::NodePool pool(clusterOf(generated(10)));
        for (int seed = 0; seed < 32 && !QTest::currentTestFailed(); ++seed) {
            const sim::RunSettings settings{
                sim::findPolicy(QStringList{u"none"_s, u"best-fit"_s, u"slurm"_s, u"pack"_s}.at(seed % 4)),
                {seed % 5 != 0},
                0,
                0,
                50,
                seed % 3 - 1,
                seed % 8 >= 4,
                60};
            const sim::Run run = simulated(pool.cluster,
                                           sim::Recipe{sim::usualMix(180, 18, 3 * sim::day), {}, {0.05, 200}}.make(
                                               180, static_cast<quint64>(seed)),
                                           settings);
            QCOMPARE(run.totals.started + run.totals.unfit, run.totals.jobs);
            verifySound(run, pool);
        }
    }

    void slurmGivesEachJobWhatThePreviewWould()
    {
        for (
            const ClusterPtr& cluster :
            {clusterOf(generated(10)), clusterOf(generated(70)), clusterOf({fatTree(1)}),
             clusterOf(imported(
                 "BlockName=a Nodes=a[1-20]\nBlockName=pad\nBlockName=b Nodes=b[1-17]\nBlockName=c Nodes=c[1-30]\nBlockName=d Nodes=d[1-18]\nBlockSizes=16\n")),
             clusterOf(
                 imported("BlockName=a Nodes=b[1-18]\nBlockName=b Nodes=a[1-18]\nBlockName=c Nodes=c[1-36]\n"))}) {
            const int count = cluster->topology.nodes.size();
            const sim::Run run =
                simulated(cluster, sim::Recipe{sim::usualMix(count, 18, 2 * sim::day)}.make(count, 3), {});
            QVERIFY(run.stints.size() > 50);
            for (auto stint = run.stints.begin(); stint != run.stints.end(); ++stint) {
                Occupancy occupancy{NodeSet(count), NodeSet(count)};
                std::for_each(run.stints.begin(), stint, [&](const sim::Stint& earlier) {
                    occupancy.busy.insert(earlier.end > stint->start ? earlier.nodes : NodeList());
                });
                const sim::Task& task = run.workload.tasks[stint->task];
                QCOMPARE(stint->nodes,
                         cluster->scheduler->choose({.nodes = task.nodes, .segment = task.segment}, occupancy));
            }
        }
    }

    void rulesGiveASegmentThatDividesTheJob()
    {
        const sim::SegmentRules rules = required(sim::SegmentRules::parse(u"32:16,8:4"_s).value);
        QList<int> segments;
        for (const int nodes : {4, 8, 10, 32, 36, 37}) {
            segments.push_back(rules.segmentOf({.nodes = nodes, .segment = 1}));
        }
        QCOMPARE(segments, (QList<int>{0, 4, 2, 16, 12, 1}));
        QCOMPARE(rules.toString(), u"8:4,32:16"_s);
        QVERIFY(!sim::SegmentRules::parse(u"8:4,8:2"_s).value && !sim::SegmentRules::parse(u"large"_s).value);
    }

    void aRunIsKeptWholeAndReplays()
    {
        const ClusterPtr cluster = twoBlocks();
        const sim::Workload workload{
            u"w"_s, {{u"a \"b\""_s, 0, 100, 100, 4}, {u"c"_s, 0, 50, 50, 4}}, {{NodeId(7), 0, 60}}};
        const Records records{.runs = {std::make_shared<const sim::Run>(simulated(cluster, workload, {}))}};
        const QByteArray project = projectText(cluster->topology, {}, records);
        const sim::RunPtr back = projectIn(project).records.runs.at(0);
        QCOMPARE(sim::writeRun(*back), sim::writeRun(*records.runs[0]));
        const Scenario moment = sim::Replay(back, cluster->topology).at(30, 5);
        QCOMPARE(cluster->topology.hostList(moment.jobs[JobId(0)].nodes), u"n[1-4]"_s);
        QVERIFY(moment.jobs[JobId(1)].name == u"c" && !moment.jobs[JobId(1)].isPlaced());
        QCOMPARE(moment.down, NodeList{NodeId(7)});
        QCOMPARE(codesOf(tryImport(QByteArray(project).replace("[0,0,100,0,4]", "[0,0,100,6,4]")).findings),
                 QStringList{u"damaged-project"_s});
    }

    void theAdvisorPaysALittleOccupancyForANarrowerSpan()
    {
        const sim::Study study{clusterOf(generated(2)),
                               {},
                               {},
                               {},
                               {{false, {{1, 4}}}, {false, {{1, 8}}}, {false, {{1, 16}}}},
                               {{}},
                               {4, 5, 6},
                               {1}};
        std::vector<sim::Totals> cases;
        for (const double wait : {50'000.0, 4000.0, 2000.0}) {
            for (const auto& [occupancy, span] : {std::pair(0.98, 9.0), std::pair(0.975, 6.0), std::pair(0.95, 4.0)}) {
                cases.emplace_back(
                    sim::Totals{.busyNodeSeconds = 1000, .occupancy = occupancy, .largeWait = wait, .largeSpan = span});
            }
        }
        const sim::Advice advice = sim::advise(study, cases);
        QCOMPARE(advice.chosen, 4);
        QVERIFY(advice.lines.contains(u"#SBATCH --segment=8"));
    }
};

const bool simulatorRegistered = registerTest<SimulatorTest>();

} // namespace rackwright::test

#include "simulator_test.moc"
