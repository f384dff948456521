#include "core/cluster/ledger.h"
#include "core/merge/merge.h"
#include "core/planning/defrag/defrag.h"
#include "tests/support/fabrics.h"
#include "tests/support/support.h"
#include "tests/support/testmain.h"

#include <QRandomGenerator>

#include <map>

namespace rackwright::test {

class DefragTest : public QObject {
    Q_OBJECT

    static ClusterPtr blocksOf(int blocks, int size, const QString& sizes = {})
    {
        QString conf;
        for (int block = 0; block < blocks; ++block) {
            conf += u"BlockName=r%1 Nodes=r%1n[1-%2]\n"_s.arg(block).arg(size);
        }
        return clusterOf(
            imported((conf + u"BlockSizes="_s + (sizes.isEmpty() ? QString::number(size) : sizes)).toUtf8()));
    }

    static Job running(const Cluster& cluster, const QString& hosts, const QString& flags, bool isMovable = true)
    {
        return {.name = hosts,
                .options = JobOptions::parse(flags),
                .nodes = nodesNamed(cluster.topology, hosts),
                .isMovable = isMovable};
    }

    static Scenario scattered(const Cluster& cluster, QRandomGenerator& random)
    {
        const std::span<const NodeList> blocks = cluster.scheduler->unitsOf({});
        NodeSet free = NodeSet::all(cluster.topology.nodes.size());
        Scenario scenario{.down = {NodeId(random.bounded(cluster.topology.nodes.size()))}};
        free.erase(scenario.down);
        for (int attempt = 0; attempt < 30 && scenario.jobs.size() < 9 && free.count() > 9; ++attempt) {
            const int segment = random.bounded(1, 5);
            const int nodes = segment * random.bounded(1, 3);
            NodeSet left = free;
            NodeList taken;
            bool fits = true;
            for (int start = 0; start < nodes; start += segment) {
                fits = takeFirstFree(blocks[random.bounded(countOf(blocks))], segment, left, taken) == segment && fits;
            }
            if (fits) {
                free = left;
                std::ranges::sort(taken);
                scenario.jobs.add({.options = JobOptions::parse(u"-N %1 --segment=%2"_s.arg(nodes).arg(segment)),
                                   .nodes = taken,
                                   .isMovable = random.bounded(6) > 0});
            }
        }
        return scenario;
    }

    static bool packs(std::span<const int> segments, std::vector<int>& room)
    {
        for (int& each : room) {
            if (!segments.empty() && each >= segments.front()) {
                each -= segments.front();
                const bool fits = packs(segments.subspan(1), room);
                each += segments.front();
                if (fits) {
                    return true;
                }
            }
        }
        return segments.empty();
    }

    /// Tries every set of jobs, and every block for each segment. -1 if nothing helps.
    static int fewestByBruteForce(const Cluster& cluster, const Scenario& scenario, const JobRequest& request)
    {
        int fewest = -1;
        for (unsigned moved = 0; moved < 1U << scenario.jobs.size(); ++moved) {
            Scenario rest = scenario;
            std::vector<int> segments(request.nodes / request.segment, request.segment);
            int cost = 0;
            for (const JobId id : scenario.jobs.ids()) {
                if (const JobRequest own = requestOf(scenario.jobs[id].options.text());
                    (moved >> id.index & 1U) != 0 && scenario.jobs[id].isMovable) {
                    segments.insert(segments.end(), own.nodes / own.segment, own.segment);
                    cost += own.nodes;
                    rest.jobs[id].nodes.clear();
                }
            }
            const Occupancy occupancy = occupancyOf(cluster, rest);
            std::vector<int> room;
            for (const NodeList& block : cluster.scheduler->unitsOf({})) {
                room.push_back(countOf(block) - occupancy.busy.countAmong(block) - occupancy.down.countAmong(block));
            }
            std::ranges::sort(segments, std::greater());
            fewest = (fewest < 0 || cost < fewest) && packs(segments, room) ? cost : fewest;
        }
        return fewest;
    }

    /// Empty if no node is given twice, and every job that moves may and keeps its shape.
    static QString faultOf(const Cluster& cluster, const Scenario& before, const JobRequest& request,
                           const DefragPlan& plan)
    {
        Scenario after = before;
        applyMoves(after, plan.moves);
        if (cluster.scheduler->choose(request, occupancyOf(cluster, after)) != plan.nodes) {
            return u"Slurm would pick other nodes"_s;
        }
        for (const Move& move : plan.moves) {
            Scenario others = after;
            others.jobs.remove(move.job);
            if (!before.jobs[move.job].isMovable
                || cluster.scheduler->chooseWithin(requestOf(before.jobs[move.job].options.text()),
                                                   occupancyOf(cluster, others), move.to)
                       != move.to) {
                return u"a job cannot go to "_s + cluster.topology.hostList(move.to);
            }
        }
        return {};
    }

private Q_SLOTS:
    void agreesWithBruteForce()
    {
        const ClusterPtr cluster = blocksOf(4, 8);
        std::map<DefragOutcome, int> outcomes;
        for (quint32 seed = 0; seed < 300; ++seed) {
            QRandomGenerator random(seed);
            const Scenario scenario = scattered(*cluster, random);
            const int segment = random.bounded(3, 8);
            const JobRequest request{.nodes = segment * (segment > 5 ? random.bounded(1, 3) : random.bounded(2, 4)),
                                     .segment = segment};
            const DefragPlan plan = planDefragmentation(*cluster, scenario, request);
            const int fewest = fewestByBruteForce(*cluster, scenario, request);
            QVERIFY2(fewest == (plan.nodes.empty() ? -1 : plan.movedNodes),
                     qPrintable(u"seed %1: %2, not %3"_s.arg(seed).arg(plan.summary()).arg(fewest)));
            QVERIFY2(fewest < 0 ? plan.outcome == DefragOutcome::Impossible : plan.isMinimal(),
                     qPrintable(plan.summary()));
            QCOMPARE(faultOf(*cluster, scenario, request, plan), QString());
            ++outcomes[plan.outcome];
        }
        QVERIFY(outcomes[DefragOutcome::Found] > 50);
        QVERIFY(outcomes[DefragOutcome::Impossible] > 20);
    }

    void movesOneJobToMakeRoomForAnother()
    {
        const ClusterPtr cluster = blocksOf(3, 6);
        Scenario scenario;
        scenario.jobs.add(running(*cluster, u"r0n[1-3]"_s, u"-N 3"_s));
        scenario.jobs.add(running(*cluster, u"r1n[1-3]"_s, u"-N 3"_s, false));
        scenario.jobs.add(running(*cluster, u"r1n4"_s, u"-N 1"_s));
        scenario.jobs.add(running(*cluster, u"r2n[1-5]"_s, u"-N 5"_s, false));
        const DefragPlan plan = planDefragmentation(*cluster, scenario, {.nodes = 6});
        QCOMPARE(plan.summary(), u"Restart 2 jobs on other nodes, moving 4 nodes. That is proven minimal."_s);
        QCOMPARE(cluster->topology.hostList(plan.nodes), u"r0n[1-6]"_s);
    }

    void keepsSegmentsThatAListingDoesNotShow()
    {
        const ClusterPtr cluster = blocksOf(4, 6);
        Scenario scenario{.busy = nodesNamed(cluster->topology, u"r1n[5-6],r2n[1-2],r3n[1-3]"_s)};
        scenario.jobs.add(running(*cluster, u"r0n[1-4],r1n[1-4]"_s, u"-N 8"_s));
        const DefragPlan plan = planDefragmentation(*cluster, scenario, {.nodes = 6});
        QCOMPARE(cluster->topology.hostList(plan.moves.at(0).to), u"r1n[1-4],r2n[3-6]"_s);
    }

    void plansForJobsOfOtherShapes_data()
    {
        QTest::addColumn<int>("moved");
        QTest::newRow("-N 11") << 2;
        QTest::newRow("-N 4 --exclusive=topo") << 1;
        QTest::newRow("-N 2 -w r2n[1-2]") << 2;
        QTest::newRow("-N 10 --segment=5 --consolidate-segments") << 1;
    }

    void plansForJobsOfOtherShapes()
    {
        const ClusterPtr cluster = blocksOf(4, 6, u"6,12"_s);
        Scenario scenario;
        for (const QString& hosts : {u"r0n1"_s, u"r1n1"_s, u"r1n2"_s, u"r2n[1-2]"_s, u"r3n[1-2]"_s}) {
            scenario.jobs.add(running(*cluster, hosts, u"-N %1"_s.arg(expanded(hosts).size())));
        }
        const JobRequest request = requestOf(QString::fromLatin1(QTest::currentDataTag()));
        const DefragPlan plan = planDefragmentation(*cluster, scenario, request);
        QCOMPARE(faultOf(*cluster, scenario, request, plan), QString());
        QTEST(plan.movedNodes, "moved");
    }

    void saysWhyNothingHelps()
    {
        const ClusterPtr cluster = blocksOf(2, 4);
        Scenario scenario;
        scenario.jobs.add(running(*cluster, u"r0n[1-2]"_s, u"-N 2"_s, false));
        scenario.jobs.add(running(*cluster, u"r1n[1-2]"_s, u"-N 2 --no-requeue"_s));
        QCOMPARE(planDefragmentation(*cluster, scenario, {.nodes = 5}).reason,
                 u"It needs 5 nodes and only 4 are free, so a job has to end first."_s);
        VERIFY_CONTAINS(planDefragmentation(*cluster, scenario, {.nodes = 4}).reason,
                        u"even without any of the movable jobs");
        QCOMPARE(planDefragmentation(*cluster, scenario, {.nodes = 2}).outcome, DefragOutcome::NotNeeded);
    }
};

const bool defragRegistered = registerTest<DefragTest>();

} // namespace rackwright::test

#include "defrag_test.moc"
