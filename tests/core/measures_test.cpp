#include "core/cluster/ledger.h"
#include "core/placement/packpolicy.h"
#include "core/planning/capacity.h"
#include "core/planning/measures.h"
#include "core/planning/planning.h"
#include "core/planning/resilience.h"
#include "tests/support/fabrics.h"
#include "tests/support/support.h"
#include "tests/support/testmain.h"

#include "core/cluster/census.h"
#include <QRandomGenerator>

namespace rackwright::test {

class MeasuresTest : public QObject {
    Q_OBJECT

    static ClusterPtr sixteenBlocks(const QByteArray& sizes)
    {
        QByteArray conf;
        for (int block = 10; block < 26; ++block) {
            conf += "BlockName=b" + QByteArray::number(block) + " Nodes=n" + QByteArray::number(block) + "-[1-6]\n";
        }
        return clusterOf(imported(conf + "BlockSizes=" + sizes + '\n'));
    }

    static Job jobOn(const Cluster& cluster, const QString& hosts, const QString& flags)
    {
        return {.name = u"job"_s, .options = JobOptions::parse(flags), .nodes = nodesNamed(cluster.topology, hosts)};
    }

private Q_SLOTS:
    void countsAndLargestJobsAreWhatPlacingGives()
    {
        for (const char* sizes : {"6", "6,24", "6,12,48", "6,96"}) {
            const ClusterPtr cluster = sixteenBlocks(sizes);
            for (unsigned seed = 0; seed < 12; ++seed) {
                QRandomGenerator random(seed);
                Occupancy occupancy = occupancyOf(*cluster, {});
                for (unsigned taken = 0; taken < 8 * seed; ++taken) {
                    occupancy.busy.insert(NodeId(random.bounded(96)));
                }
                for (const int segment : {0, 4, 8}) {
                    int largest = 96;
                    while (largest > 0
                           && cluster->scheduler->choose({.nodes = largest, .segment = segment}, occupancy).empty()) {
                        largest -= std::max(1, segment);
                    }
                    QCOMPARE(cluster->scheduler->largestJob({}, segment, occupancy), largest);
                }
                for (const int size : {4, 7, 11, 16, 30}) {
                    int jobs = -1;
                    NodeList nodes;
                    for (Occupancy filling = occupancy; jobs < 0 || !nodes.empty(); ++jobs) {
                        nodes = cluster->scheduler->choose({.nodes = size}, filling);
                        filling.busy.insert(nodes);
                    }
                    QCOMPARE(countJobsThatFit(*cluster, occupancy, {size}).front(), jobs);
                }
            }
        }
    }

    void reproducesThePublishedAdvantage()
    {
        const ClusterPtr cluster = clusterOf(generated(128));
        QCOMPARE(
            compareSegments(*cluster, rivalSegments(*cluster), 0.02),
            u"With 2% of the nodes down, segments of 16 can use 2,037 nodes and segments of 18 can use 1,602. That is 27% more. Below 0.65% down, the advantage reverses."_s);
        QCOMPARE(SegmentCapacity(*cluster, 18).expected(0), 2304.0);
        VERIFY_CONTAINS(segmentsFault(*cluster, {18, 36}), u"from 1 to 18");
        QCOMPARE(SegmentCapacity(*cluster, 16)
                     .usableNow(occupancyOf(
                         *cluster, {.down = nodesNamed(cluster->topology, u"gb-r001-n[01-03],gb-r002-n01"_s)})),
                 2032);
    }

    void packKeepsASlotThatSlurmBreaks()
    {
        const ClusterPtr cluster = clusterOf(generated(2));
        const Occupancy occupancy =
            occupancyOf(*cluster, {.busy = nodesNamed(cluster->topology, u"gb-r01-n[01-02]"_s)});
        const JobRequest request{.nodes = 2};
        const NodeList slurm = cluster->scheduler->choose(request, occupancy);
        const NodeList pack = SlotPacker(*cluster->scheduler).choose(request, occupancy);
        QCOMPARE(cluster->topology.hostList(slurm), u"gb-r01-n[03-04]"_s);
        QCOMPARE(cluster->topology.hostList(pack), u"gb-r02-n[01-02]"_s);
        const SlotGain gain = SlotPacker(*cluster->scheduler).gainOver(request, occupancy, pack, slurm);
        QCOMPARE(std::pair(gain.size, gain.count), std::pair(16, 1));
        QCOMPARE(SlotPacker(*cluster->scheduler).choose(requestOf(u"-N 2 -w gb-r01-n03"_s), occupancy), slurm);
    }

    void measuresAJobsReach()
    {
        const ClusterPtr cluster = clusterOf(generated(16));
        const auto reach = [&](const QString& hosts, const std::vector<Outage>& outages = {}) {
            const JobReach found = reachOf(*cluster, Damage(cluster->topology, cluster->hierarchy, outages),
                                           nodesNamed(cluster->topology, hosts));
            return QList{found.domains.value_or(-1), found.switches.value_or(-1), found.hops.value_or(-1),
                         qRound(found.gigabits.value_or(-1))};
        };
        QCOMPARE(reach(u"gb-r01-n[01-04]"_s), (QList{1, 4, 1, 1600}));
        QCOMPARE(reach(u"gb-r[01-02]-n[01-18]"_s), (QList{2, 32, 3, 1600}));
        QCOMPARE(reach(u"gb-r[01,09]-n01"_s)[2], 5);
        // One spine carries 3 of a leaf group's 72 uplinks.
        QCOMPARE(reach(u"gb-r[01-02]-n[01-18]"_s, {{u"spine01-rail1-01"_s}})[3], 1533);
    }

    void anOutageTakesOutTheNodesThatDependOnIt()
    {
        const ClusterPtr cluster = clusterOf(generated(2));
        const auto down = [&](const std::vector<Outage>& outages) {
            return cluster->topology.hostList(occupancyOf(*cluster, {.outages = outages}).down.toList());
        };
        QCOMPARE(down({{u"leaf02-rail3"_s}}), u"gb-r02-n[01-18]"_s);
        QCOMPARE(down({{u"leaf01-rail1"_s, 5}}), u"gb-r01-n05"_s);
        QCOMPARE(down({{u"leaf01-rail1"_s, 19}, {u"spine01-rail2-01"_s}}), QString());
        QCOMPARE(Usage(*cluster, {.outages = {{u"leaf01-rail1"_s, 0, false}}}, 0).stateKeyOf(NodeId(0)), u"drained"_s);
        const ClusterPtr stated =
            clusterOf(imported("SwitchName=a Nodes=n[1-2]\nSwitchName=b Nodes=n3\nSwitchName=top Switches=a,b\n"));
        QCOMPARE(occupancyOf(*stated, {.outages = {{u"a"_s}}}).down.count(), 2);
    }

    void estimatesARacksPower()
    {
        const ClusterPtr cluster = clusterOf(generated(1));
        const Usage usage(*cluster, {.down = {NodeId(17)}, .busy = nodesNamed(cluster->topology, u"gb-r01-n[01-12]"_s)},
                          4);
        const PowerUse power = powerOf(*cluster, usage, *cluster->racks.groups.begin());
        QCOMPARE(qRound(power.watts), 13 * 6667);
        QCOMPARE(power.budgetWatts, 132'000.0);
        QCOMPARE(Census(cluster->topology, usage).gpus(Use::Stranded), 4);
    }

    void resizingKeepsTheJobsNodes()
    {
        const ClusterPtr cluster = clusterOf(generated(3));
        Scenario scenario;
        const JobId job = scenario.jobs.add(jobOn(*cluster, u"gb-r01-n[01-16]"_s, u"-N 16 --segment=8"_s));
        const auto resized = [&](int nodes) {
            const Parsed<Job> result = resizeJob(*cluster, scenario, job, nodes);
            return result.value ? cluster->topology.hostList(result.value->nodes) : result.error;
        };
        QCOMPARE(resized(8), u"gb-r01-n[01-08]"_s);
        QCOMPARE(resized(24), u"gb-r01-n[01-16],gb-r03-n[01-08]"_s);
        VERIFY_CONTAINS(resized(20), u"not a multiple");
    }

    void offersTheSpareInTheRack()
    {
        const ClusterPtr cluster = clusterOf(generated(2));
        Scenario scenario{.down = nodesNamed(cluster->topology, u"gb-r01-n[03-04,17]"_s)};
        Job& job = scenario.jobs[scenario.jobs.add(jobOn(*cluster, u"gb-r01-n[01-16]"_s, u"-N 16"_s))];
        applySwaps(job, findSpares(*cluster, occupancyOf(*cluster, scenario), job, {NodeId(2), NodeId(3)}));
        job.name = u"a b;c"_s;
        QCOMPARE(sbatchLine(*cluster, job),
                 u"sbatch -N 16 --nodelist='gb-r01-n[01-02,04-16,18]' --job-name='a b;c' --exclusive job.sh"_s);
    }

    void placesAQueueInOrder()
    {
        const ClusterPtr cluster = clusterOf(generated(2));
        Scenario scenario;
        for (const int nodes : {16, 10, 16, 2}) {
            scenario.jobs.add({.name = QString::number(nodes), .options = JobOptions::parse(u"-N %1"_s.arg(nodes))});
        }
        QCOMPARE(summarise(*cluster, scenario, 16, {}).wouldStart, (QStringList{u"16"_s, u"10"_s, u"2"_s}));
        QCOMPARE(placeQueue(*cluster, scenario), 3);
        QCOMPARE(occupancyOf(*cluster, scenario).busy.count(), 28);
    }
};

const bool measuresRegistered = registerTest<MeasuresTest>();

} // namespace rackwright::test

#include "measures_test.moc"
