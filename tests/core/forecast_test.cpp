#include "core/cluster/census.h"
#include "core/planning/planning.h"
#include "core/planning/preview.h"
#include "core/queue/likely.h"
#include "core/slurm/constraint.h"
#include "tests/support/support.h"

#include <QJsonArray>
#include <QRandomGenerator>

namespace rackwright::test {

class ForecastTest : public QObject {
    Q_OBJECT

    static QByteArray conf(const QByteArray& more = {})
    {
        return "ClusterName=site\nDefMemPerCPU=1000\n" + more
               + "\nNodeName=n[1-4] CPUs=16 RealMemory=64000 Gres=gpu:h100:4 Features=h100\n"
                 "PartitionName=batch Nodes=n[1-4] Default=YES DefaultTime=4:00:00\n";
    }

    /// At 08:00, as the running job's RunTime tells: n[1-2] are taken until 10:00, and a job of all four nodes waits.
    static QByteArray jobs(const QByteArray& reason = "Resources")
    {
        return "JobId=1 JobName=train UserId=ana(1) GroupId=u(1) Priority=5 JobState=RUNNING RunTime=01:00:00 TimeLimit=03:00:00 "
               "StartTime=2026-03-02T07:00:00 EndTime=2026-03-02T10:00:00 Partition=batch NodeList=n[1-2] NumNodes=2 Exclusive=NODE\n"
               "JobId=2 JobName=wide UserId=ben(2) GroupId=u(1) Priority=5 JobState=PENDING Reason="
               + reason
               + " TimeLimit=01:00:00 SubmitTime=2026-03-02T07:30:00 Partition=batch NumNodes=4-4 Exclusive=NODE\n";
    }

    static Project siteOf(const QList<QByteArray>& files)
    {
        Scratch scratch;
        LoadRequest request;
        for (const QByteArray& text : files) {
            request.sources.push_back(scratch.write(u"file%1"_s.arg(request.sources.size()), text));
        }
        const Result<Project> site = loadProject(request);
        return required(site.value, textOf(site.findings));
    }

    static Preview previewOf(const Project& site, const QString& flags)
    {
        return preview(*site.cluster(), site.scenario(), JobOptions::parse(flags));
    }

    static queue::Forecast forecastOf(const Project& site)
    {
        return queue::forecastQueue(*site.cluster(), site.scenario());
    }

    /// Jobs with a limit of 100 minutes, which ran for 1, 2, 3 minutes and so on.
    static QByteArray sacct(int jobs)
    {
        QByteArray text = "JobID|Submit|ElapsedRaw|Timelimit|NNodes\n";
        for (int job = 1; job <= jobs; ++job) {
            text += u"%1|2026-03-01T00:00:00|%2|01:40:00|1\n"_s.arg(job).arg(60 * job).toUtf8();
        }
        return text;
    }

private Q_SLOTS:
    void aHistoryGivesALikelyRange()
    {
        Scratch scratch;
        const QStringList site{scratch.write(u"slurm.conf"_s, conf()), scratch.write(u"jobs.txt"_s, jobs()),
                               u"--json"_s, u"--history"_s, scratch.write(u"sacct.txt"_s, sacct(100))};
        // The running job has used one of its three hours, so its end is spread evenly over the next two.
        const QJsonValue wide = runCli(QStringList{u"forecast"_s} + site).json().value(u"jobs")[0];
        QCOMPARE(wide[u"starts_in_s"].toInt(), 7200);
        QVERIFY(wide[u"likely"][u"earliest_s"].toInt() > 100 && wide[u"likely"][u"earliest_s"].toInt() < 1800);
        QVERIFY(wide[u"likely"][u"latest_s"].toInt() > 5400 && wide[u"likely"][u"latest_s"].toInt() < 7200);
        const QJsonObject tried = runCli(QStringList{u"place"_s, u"--job=-N 4 --exclusive"_s} + site).json();
        QCOMPARE(tried[u"starts_in_s"].toInt(), 3 * 3600);
        QVERIFY(tried[u"likely"][u"earliest_s"].toInt() > wide[u"likely"][u"earliest_s"].toInt());
        QVERIFY(tried[u"likely"][u"latest_s"].toInt() < 3 * 3600);

        scratch.write(u"sacct.txt"_s, sacct(29));
        const ProgramRun refused = runCli(QStringList{u"forecast"_s} + site);
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.errors, u"the time limits of 29 jobs, and 30 are needed");
    }

    void jobsThatUseTheirLimitsLeaveNoRange()
    {
        Project site = siteOf({conf(), jobs()});
        site.records.runTimes = queue::learnRunTimes(std::vector<queue::EndedJob>(40, {600, 600}));
        const Project reopened = projectIn(writeProject(site));
        QVERIFY(reopened.records.runTimes == site.records.runTimes);
        const queue::LikelyStart start =
            queue::likelyStarts(*site.cluster(), site.scenario(), reopened.records.runTimes).at(JobId(1));
        QCOMPARE(start.earliest, 7200);
        QCOMPARE(start.latest, 7200);
    }

    void runTimesDependOnTheLimit()
    {
        std::vector<queue::EndedJob> ended(40, {600, 60});
        ended.insert(ended.end(), 40, {36'000, 32'400});
        const queue::RunTimes history = queue::learnRunTimes(ended);
        QCOMPARE(history.drawSeconds(300, 0, 0.5), 30);
        QCOMPARE(history.drawSeconds(300, 31, 0.5), 300);
        QCOMPARE(history.drawSeconds(72'000, 0, 0.5), 64'800);
    }

    void aFeatureThatNoNodeHasIsRejected()
    {
        QCOMPARE(previewOf(siteOf({conf()}), u"-N 1 -C 'h100|nvme'"_s).scheduled.reason,
                 u"No node has the feature nvme."_s);
    }

    void aLongJobWaitsBehindAPlanAndAShortOneBackfills()
    {
        const Project site = siteOf({conf(), jobs()});
        const Preview waits = previewOf(site, u"-N 2 --exclusive -t 3:00:00"_s);
        QCOMPARE(waits.scheduled.state, PlacementState::Pending);
        QCOMPARE(waits.trial->forecast().startsIn, 3 * 3600);
        VERIFY_CONTAINS(waits.scheduled.reason, u"It waits for wide (2), which goes first.");
        QCOMPARE(waits.alternatives.front().options.text(), u"-N 2 --exclusive --time=1:55:00"_s);
        QCOMPARE(site.cluster()->topology.hostList(previewOf(site, u"-N 2 --exclusive -t 1:55:00"_s).chosen),
                 u"n[3-4]"_s);
    }

    void aListedJobIsTriedInItsOwnPlace()
    {
        QByteArray listing;
        for (const char* job : {"1 JobName=first Priority=9", "2 JobName=second Priority=5"}) {
            listing +=
                "JobId=" + QByteArray(job)
                + " JobState=PENDING Reason=None TimeLimit=01:00:00 Partition=batch NumNodes=3-3 Exclusive=NODE\n";
        }
        const Project site = siteOf({conf(), listing});
        const queue::Forecast forecast = forecastOf(site);
        QCOMPARE(countOf(forecast.jobs), 2);
        for (const queue::JobForecast& planned : forecast.jobs) {
            const Job& job = site.scenario().jobs[planned.job];
            const Preview tried = preview(*site.cluster(), site.scenario(), job.options, slurmPlacement, planned.job);
            QCOMPARE(tried.scheduled.state, job.name == u"first" ? PlacementState::Placed : PlacementState::Pending);
            QVERIFY(tried.trial->forecast().startsIn == planned.startsIn);
            QVERIFY(tried.trial->forecast().nodes == planned.nodes);
        }
    }

    void aHeldJobKeepsNoNodes()
    {
        const Project site = siteOf({conf(), jobs("Dependency")});
        QCOMPARE(previewOf(site, u"-N 2 --exclusive -t 3:00:00"_s).scheduled.state, PlacementState::Placed);
        const queue::Forecast forecast = queue::forecastQueue(*site.cluster(), site.scenario());
        QCOMPARE(describeWait(forecast.jobs.at(0), site.scenario()), u"Slurm holds it back: Dependency."_s);
    }

    void aJobOfAHigherTierNamesWhomItDelays()
    {
        const Project site = siteOf({conf("PartitionName=urgent Nodes=n[1-4] PriorityTier=2"), jobs()});
        const Preview urgent = previewOf(site, u"-N 2 --exclusive -t 5:00:00 -p urgent"_s);
        QCOMPARE(urgent.scheduled.state, PlacementState::Placed);
        QCOMPARE(describeDelays(urgent.trial->delays(), site.scenario()), u"wide (ben) by 3 h"_s);
    }

    /// The answers are those of slurmctld 26.05.5.
    void aPartitionsLimitsHold_data()
    {
        QTest::addColumn<QByteArray>("site");
        QTest::addColumn<QByteArray>("partition");
        QTest::addColumn<QString>("flags");
        QTest::addColumn<QString>("answer");
        const auto row = [](const char* site, const char* partition, const char* flags, const char* answer) {
            QTest::addRow("%s %s %s", site, partition, flags)
                << QByteArray(site) << QByteArray(partition) << QString::fromUtf8(flags) << QString::fromUtf8(answer);
        };
        row("", "MaxMemPerNode=8000", "-N1 --mem=8000", "n1 1");
        row("", "MaxMemPerNode=8000", "-N1 --mem-per-cpu=3000 -c 4", "pending");
        row("", "MaxMemPerNode=8000", "-N1 --mem=0", "pending");
        row("", "MaxMemPerNode=8000", "-N1 --exclusive", "pending");
        row("MaxMemPerNode=8000", "", "-N1 --mem=32000", "pending");
        row("MaxMemPerNode=8000", "MaxMemPerCPU=2000", "-N1 --mem=9000", "n1 5");
        row("", "MaxMemPerCPU=2000", "-N1 -c 2 --mem-per-cpu=5000", "n1 6");
        row("", "MaxMemPerCPU=2000", "-N1 -n2 --mem=9000", "n1 6");
        row("", "MaxMemPerCPU=2000", "-N1 --mem=40000", "rejected");
        row("", "MaxMemPerCPU=2000", "-N1 --mem=0", "rejected");
        row("", "MaxCPUsPerNode=4", "-N1 --exclusive", "rejected");
        row("", "MaxCPUsPerNode=4", "-N1 -c 12", "rejected");
        row("", "MaxCPUsPerNode=4", "-n 8", "n[1-2] 8");
        row("EnforcePartLimits=ANY", "MaxNodes=2", "-N4", "rejected");
        row("EnforcePartLimits=ANY", "MinNodes=2", "-N1", "rejected");
        row("EnforcePartLimits=ANY", "MaxTime=300", "-N2 -t 400", "rejected");
        row("EnforcePartLimits=ANY", "MaxMemPerNode=8000", "-N1 --mem=9000", "rejected");
        row("EnforcePartLimits=ALL", "State=DOWN", "-N1", "pending");
        row("", "ReqResv=YES", "-N1", "rejected");
        row("", "", "-N1 --hold", "pending");
        row("", "", "-N1 --begin=now", "n1 1");
        row("", "", "-N1 --dependency=singleton", "n1 1");
    }

    void aPartitionsLimitsHold()
    {
        QFETCH(const QByteArray, site);
        QFETCH(const QByteArray, partition);
        QFETCH(const QString, flags);
        QFETCH(const QString, answer);
        const Project project = siteOf({conf(site).chopped(1) + ' ' + partition + '\n'});
        const Placement placement = previewOf(project, flags).scheduled;
        const QMap<PlacementState, QString> words{{PlacementState::Pending, u"pending"_s},
                                                  {PlacementState::Rejected, u"rejected"_s}};
        qint64 milliCpus = 0;
        for (const Holding& holding : placement.holdings) {
            milliCpus += holding.resources.milliCpus;
        }
        QCOMPARE(placement.nodes.empty()
                     ? words.value(placement.state)
                     : u"%1 %2"_s.arg(project.cluster()->topology.hostList(placement.nodes)).arg(milliCpus / 1000),
                 answer);
    }

    /// The answers are those of slurmctld 26.05.5.
    void onePartitionMayRefuseTheWholeJob()
    {
        const auto rejectedUnder = [](const QByteArray& enforcement) {
            const Project site = siteOf({conf("EnforcePartLimits=" + enforcement)
                                         + "PartitionName=small Nodes=n[1-4] MaxNodes=2 MaxTime=60\n"
                                           "PartitionName=off Nodes=n[1-4] State=INACTIVE\n"
                                           "PartitionName=few Nodes=n[1-2]\n"
                                           "PartitionName=booked Nodes=n[1-4] ReqResv=YES\n"});
            QStringList rejected;
            for (const QString& other : u"small off few booked nope"_s.split(u' ')) {
                const Placement placement = previewOf(site, u"-N3 -t 30 -p batch,"_s + other).scheduled;
                rejected += placement.state == PlacementState::Placed ? QStringList() : QStringList{other};
            }
            return rejected.join(u' ');
        };
        QCOMPARE(rejectedUnder("ALL"), u"small few booked nope");
        QCOMPARE(rejectedUnder("ANY"), u"booked nope");
        QCOMPARE(rejectedUnder("NO"), u"nope");
    }

    /// The nodes are those that slurmctld 26.05.5 gave these jobs.
    void aPartitionsJobsShareItsCpusOfANode()
    {
        const Project site = siteOf({conf() + "PartitionName=cpu Nodes=n[1-4] MaxCPUsPerNode=6\n"});
        Scenario scenario = site.scenario();
        for (const QString& flags :
             u"-p cpu -c4;-c8;-p cpu -c2;-p cpu -c2;-p cpu -c4;-p cpu -c1;-c2;-p cpu -n6;-p cpu -w n1"_s.split(u';')) {
            scenario.jobs.add({.options = JobOptions::parse(flags)});
            placeQueue(*site.cluster(), scenario);
        }
        QStringList nodes;
        for (const Job& job : scenario.jobs) {
            nodes.push_back(site.cluster()->topology.hostList(job.nodes));
        }
        QCOMPARE(nodes.join(u','), u"n1,n1,n1,n2,n2,n3,n1,n4,");
    }

    void otherGenericResourcesNarrowTheNodes()
    {
        const Project site = siteOf({"ClusterName=site\nDefMemPerCPU=1000\nNodeName=a1 CPUs=16 RealMemory=64000\n"
                                     "NodeName=m1 CPUs=16 RealMemory=64000 Gres=nvme:1\n"
                                     "NodeName=p1 CPUs=16 RealMemory=64000 Gres=nvme:fast:2,bw:no_consume:4G\n"
                                     "PartitionName=batch Nodes=ALL Default=YES\n"});
        QStringList answers;
        for (const QString& gres :
             u"none nvme:0 gres/nvme nvme:2 nvme:fast:1 bw:3G bw:4294mb bw:4295MB nvme:5 nvme:slow bw:5G zz"_s.split(
                 u' ')) {
            const Placement placement = previewOf(site, u"--gres="_s + gres).scheduled;
            answers.push_back(placement.state == PlacementState::Rejected
                                  ? u"-"_s
                                  : site.cluster()->topology.hostList(placement.nodes));
        }
        QCOMPARE(answers.join(u' '), u"a1 a1 m1 p1 p1 p1 p1 - - - - -");

        Scenario scenario = site.scenario();
        const JobOptions disk = JobOptions::parse(u"--gres=nvme"_s);
        for (int count = 0; count < 4; ++count) {
            scenario.jobs.add({.options = disk});
        }
        QCOMPARE(placeQueue(*site.cluster(), scenario), 3);
        QCOMPARE(preview(*site.cluster(), scenario, JobOptions::parse(u"--gres=bw:1G"_s)).scheduled.state,
                 PlacementState::Placed);
        scenario.jobs[JobId(2)].requeue();
        QCOMPARE(preview(*site.cluster(), scenario, disk).scheduled.state, PlacementState::Unknown);
    }

    void aJobAcrossUnconnectedFabricsIsWarnedOf()
    {
        const Project site =
            siteOf({"BlockName=a Nodes=n[1-2]\nBlockName=b Nodes=n[3-4]\nBlockSizes=2,4\n",
                    "graph G {\n\"n1\":\"mlx5_0\" -- \"leaf1\":\"1\"\n\"n2\":\"mlx5_0\" -- \"leaf1\":\"2\"\n"
                    "\"n3\":\"mlx5_0\" -- \"leaf2\":\"1\"\n\"n4\":\"mlx5_0\" -- \"leaf2\":\"2\"\n}\n"});
        VERIFY_CONTAINS(previewOf(site, u"-N4"_s).caveats.join(u' '), u"no known cable joins");
        QVERIFY(!previewOf(site, u"-N2"_s).caveats.join(u' ').contains(u"no known cable joins"));
    }

    void aSingletonWaitsOnlyForItsNamesake()
    {
        const Project site = siteOf({conf(), jobs("Dependency")});
        QCOMPARE(previewOf(site, u"-J other -d singleton"_s).scheduled.state, PlacementState::Placed);
        QCOMPARE(previewOf(site, u"-J train -d singleton"_s).scheduled.state, PlacementState::Unknown);
    }

    void aPlannedJobThatIsPutOffGetsNoStart()
    {
        const Project site = siteOf({conf()});
        Scenario scenario = site.scenario();
        for (const QString& flags : {u"--hold"_s, u"--begin=now+5hours"_s, u"-N1"_s}) {
            scenario.jobs.add({.options = JobOptions::parse(flags)});
        }
        const queue::Forecast forecast = queue::forecastQueue(*site.cluster(), scenario);
        QVERIFY(!forecast.find(JobId(0))->startsIn);
        QVERIFY(!forecast.find(JobId(1))->startsIn);
        QCOMPARE(forecast.find(JobId(2))->startsIn, 0);
        QCOMPARE(placeQueue(*site.cluster(), scenario), 1);
    }

    void anOptionThatDecidesIsFollowedOrGetsNoAnswer()
    {
        const Project site = siteOf({conf()});
        for (const QString& flags :
             {u"-N1 --begin=now+5hours"_s, u"-N1 -L scratch:2"_s, u"-N2 -C h100*2"_s, u"-N1 --prefer=h100"_s,
              u"--gres=gpu:h100:1,gpu:a100:1"_s, u"--gpus=h100:1,a100:1"_s, u"-N1 -d afterok:7"_s,
              u"-N2 --exclusive --contiguous -x n[2,4]"_s}) {
            QCOMPARE(previewOf(site, flags).scheduled.state, PlacementState::Unknown);
        }
        QCOMPARE(previewOf(site, u"-N2 --exclusive --contiguous"_s).scheduled.state, PlacementState::Placed);
        QCOMPARE(previewOf(site, u"-N1 -n1 --tres-per-task=gres/gpu:8"_s).scheduled.state, PlacementState::Rejected);
        const Holding share =
            previewOf(site, u"-N1 -n1 --tres-per-task=cpu=6,gres/gpu:h100=2"_s).scheduled.holdings.at(0);
        QCOMPARE(share.resources.gpus, 2);
        QCOMPARE(share.resources.milliCpus, 6000);
    }

    void aTopologyFileThatSlurmIgnoresIsNotPreviewed()
    {
        const QByteArray blocks = "BlockName=a Nodes=n[1-2]\nBlockName=b Nodes=n[3-4]\nBlockSizes=2\n";
        for (const auto& [plugin, nodes] :
             {std::pair("", u"n[2-3]"_s), std::pair("TopologyPlugin=topology/block", u"n[3-4]"_s)}) {
            const Project site = siteOf({conf(plugin), blocks});
            QCOMPARE(site.cluster()->topology.hostList(previewOf(site, u"-N2 --exclusive -x n1"_s).chosen), nodes);
        }
    }

    void aJobOnOtherNodesDoesNotSeemToWait()
    {
        const QByteArray running =
            "JOBID|PARTITION|NAME|USER|STATE|NODES|NODELIST\n7|batch|here|ana|RUNNING|1|n1\n8|old|away|ben|RUNNING|2|old[1-2]\n";
        const Project site = siteOf({conf(), running});
        QCOMPARE(site.scenario().jobs.size(), 1);
        QVERIFY(forecastOf(site).jobs.empty());
    }

    void jobsOnMisspeltNodesLeaveNoneFree()
    {
        const Project site =
            siteOf({"SwitchName=leaf Nodes=n[1-4]\n",
                    "JOBID|PARTITION|NAME|USER|STATE|NODES|NODELIST\n7|batch|a|ana|RUNNING|2|n[01-02]\n"});
        const Preview tried = previewOf(site, u"-N 1"_s);
        QCOMPARE(tried.scheduled.state, PlacementState::Pending);
        VERIFY_CONTAINS(tried.caveats.join(u' '), u"No source says what runs on 4 nodes");
    }

    void aReservationRepeats()
    {
        const auto startOf = [](const QByteArray& day, const QByteArray& flag, const QString& flags) {
            const Project site = siteOf({conf(), jobs("Dependency"),
                                         "ReservationName=r StartTime=" + day + "T09:00:00 EndTime=" + day
                                             + "T11:00:00\n   Nodes=n[1-4] NodeCnt=4 Flags=MAINT," + flag + "\n"});
            return previewOf(site, flags).trial->forecast().startsIn.value_or(-3600) / 3600;
        };
        // It is Monday, 08:00.
        QCOMPARE(startOf("2026-02-27", "SPEC_NODES", u"-N1 -t 2:00:00"_s), 0);
        QCOMPARE(startOf("2026-02-27", "WEEKDAY", u"-N1 -t 2:00:00"_s), 3);
        QCOMPARE(startOf("2026-02-23", "WEEKLY", u"-N1 -t 2:00:00"_s), 3);
        QCOMPARE(startOf("2026-02-28", "WEEKEND", u"-N1 -t 2:00:00"_s), 0);
        QCOMPARE(startOf("2026-03-02", "DAILY", u"-N1 -t 23:00:00"_s), -1);
    }

    void aReservationRepeatsByTheSitesClock()
    {
        const auto secondStartOf = [](const Reservation& reservation) {
            return reservation.occurrencesFrom(reservation.start, 2).at(1).start.toString(Qt::ISODate);
        };
        // Friday evening in California is Saturday in UTC.
        const Project site = siteOf(
            {conf(),
             "ReservationName=r StartTime=2026-01-08T18:00:00-0800 EndTime=2026-01-08T19:00:00-0800 Nodes=n1 NodeCnt=1 Flags=WEEKDAY\n"});
        QCOMPARE(secondStartOf(site.scenario().reservations.at(0)), u"2026-01-10T02:00:00Z");
        const QDateTime start = QDateTime::fromString(u"2026-03-28T08:00:00Z"_s, Qt::ISODate);
        QCOMPARE(secondStartOf(
                     {.start = start, .end = start.addSecs(60), .flags = {u"DAILY"_s}, .zone = u"Europe/Berlin"_s}),
                 u"2026-03-29T07:00:00Z");
    }

    void faultyReservationsAreRefused()
    {
        const auto faultOf = [](const QByteArray& text) {
            Scratch scratch;
            return textOf(loadProject({.sources = {scratch.write(u"resv.txt"_s, text)}}).findings);
        };
        const QByteArray one =
            "ReservationName=r StartTime=2026-03-02T09:00:00 EndTime=2026-03-02T11:00:00 Nodes=n1 NodeCnt=1\n";
        VERIFY_CONTAINS(faultOf(QByteArray(one).replace("T11", "T08")), u"ends before it starts");
        VERIFY_CONTAINS(faultOf(one.repeated(10'001)), u"over 10,000 reservations");
    }

    void whatIsNotFollowedIsNamed()
    {
        const Project site =
            siteOf({conf("PriorityWeightFairshare=1000\nPriorityWeightQOS=10\nPreemptType=preempt/qos"), jobs()});
        VERIFY_CONTAINS(previewOf(site, u"-N 1"_s).caveats.join(u' '), u"The site uses fair share, QOS, preemption,");
        const Project choosy =
            siteOf({conf("SelectTypeParameters=CR_Core,CR_LLN").chopped(1) + " AllowAccounts=a AllowQos=ALL\n"});
        VERIFY_CONTAINS(previewOf(choosy, u"-N 1"_s).caveats.join(u' '), u"has AllowAccounts, CR_LLN, which");
        QCOMPARE(previewOf(siteOf({conf(), jobs(), "No reservations in the system\n"}), u"-N 1"_s).caveats,
                 QStringList());
    }

    void whatTheListingsLackOrTheQueueIgnoresIsNamed()
    {
        const auto caveatsOf = [](const QList<QByteArray>& files) {
            return forecastOf(projectIn(writeProject(siteOf(files)))).caveats.join(u' ');
        };
        VERIFY_CONTAINS(caveatsOf({conf(), jobs()}), u"No source lists reservations");
        VERIFY_CONTAINS(caveatsOf({conf()}), u"No source lists jobs");
        QCOMPARE(caveatsOf({conf(), "No jobs in the system\n", "No reservations in the system\n"}), QString());
        VERIFY_CONTAINS(caveatsOf({conf(), jobs().replace(" TimeLimit=01:00:00", "")}), u"a time limit for 1 job");
        VERIFY_CONTAINS(caveatsOf({conf(), jobs("Resources Contiguous=1")}), u"without regard to --contiguous");
        VERIFY_CONTAINS(
            caveatsOf({conf(), jobs(),
                       "ReservationName=cores StartTime=2026-03-02T17:00:00 EndTime=2026-03-02T18:00:00\n"
                       "   Nodes=n[1-2] NodeCnt=2 CoreCnt=4 Flags=TIME_FLOAT\n"
                       "     NodeName=n1 CoreIDs=0-1\n     NodeName=n2 CoreIDs=0-1\n   Users=root State=ACTIVE\n"}),
            u"reservations that float, reservations of cores");
    }

    void anArrayQueuesEachOfItsTasks_data()
    {
        QTest::addColumn<QByteArray>("tasks");
        QTest::addColumn<int>("queued");
        QTest::addColumn<int>("hours");
        QTest::newRow("a range") << QByteArray("1-5") << 5 << 7;
        QTest::newRow("steps and a list") << QByteArray("1-9:4,20") << 4 << 6;
        QTest::newRow("a limit") << QByteArray("1-500%3") << 3 << 5;
        QTest::newRow("more than Slurm plans") << QByteArray("0-49") << 50 << 22;
    }

    void anArrayQueuesEachOfItsTasks()
    {
        QFETCH(const QByteArray, tasks);
        QFETCH(const int, queued);
        QFETCH(const int, hours);
        const Project site = projectIn(writeProject(
            siteOf({conf(), jobs().replace("JobId=2 ", "JobId=2 ArrayJobId=2 ArrayTaskId=" + tasks + ' ')})));
        const queue::Forecast forecast = forecastOf(site);
        QCOMPARE(countOf(forecast.jobs) + countOf(forecast.laterTasks), queued);
        QCOMPARE(forecast.caveats.join(u' ').contains(u"only the next 20 tasks"), queued > 20);
        const queue::Future later = futureOf(*site.cluster(), site.scenario(), forecast, forecast.now.addSecs(12'600));
        QCOMPARE(std::ranges::count_if(later.scenario.jobs, &Job::isPlaced), 1);
        const queue::Trial trial(*site.cluster(), site.scenario(), Ledger(*site.cluster(), site.scenario()),
                                 *JobOptions::parse(u"-N 4 --exclusive -t 60"_s).slurm());
        QCOMPARE(trial.forecast().startsIn, 3600 * hours);
    }

    void withoutBackfillNoJobPassesAnother()
    {
        const QByteArray queue =
            jobs()
            + "JobId=3 JobName=short UserId=ben(2) GroupId=u(1) Priority=4 JobState=PENDING TimeLimit=00:10:00 "
              "Partition=batch NumNodes=1-1 Exclusive=NODE\n";
        QCOMPARE(forecastOf(siteOf({conf(), queue})).find(JobId(2))->startsIn, 0);
        QCOMPARE(forecastOf(siteOf({conf("SchedulerType=sched/builtin"), queue})).find(JobId(2))->startsIn, 3 * 3600);
    }

    void anIndentedListingKeepsEveryJob()
    {
        const Project site = siteOf({conf(), "  " + jobs().replace("\n", " Command=a WorkDir=/ StdOut=/out\n  ")});
        QCOMPARE(site.scenario().jobs.size(), 2);
    }

    void aUsersTextIsNeitherAKeyNorARecord()
    {
        const Project site = siteOf(
            {conf(),
             jobs().trimmed()
                 + " Command=a SubmitLine=sbatch Reservation=x WorkDir=/ Comment=TresPerJob=gres/gpu:9\n"
                   "NodeName=n9 CPUTot=1\nReservationName=r StartTime=2026-03-02T08:00:00 EndTime=2026-03-09T08:00:00 Nodes=n1 NodeCnt=1\n"
                   "   StdOut=/out SegmentSize=2\n"});
        const JobRequest& request = *site.scenario().jobs[JobId(1)].options.slurm();
        QVERIFY(site.scenario().reservations.empty() && request.reservation.isEmpty() && request.gpus == 0);
        QCOMPARE(request.segment, 2);
    }

    void aPlacedShareLeavesTheRestOfItsNode()
    {
        const Project site = siteOf({conf()});
        Scenario scenario;
        for (int count = 0; count < 3; ++count) {
            scenario.jobs.add({.options = JobOptions::parse(u"-N 1 --gres=gpu:2 -c 4"_s)});
        }
        QCOMPARE(placeQueue(*site.cluster(), scenario), 3);
        QCOMPARE(scenario.jobs[JobId(1)].nodes, NodeList{NodeId(0)});
        QCOMPARE(scenario.jobs[JobId(2)].nodes, NodeList{NodeId(1)});
        const Census census(site.cluster()->topology, Usage(*site.cluster(), scenario, 0));
        QCOMPARE(census.gpus(Use::InUse), 6);
        QCOMPARE(census.gpus(Use::Free), 10);
    }

    void gpusThatNoSourceCountsAreNotFree()
    {
        const QByteArray node =
            "NodeName=n1 CPUAlloc=4 CPUTot=16 Gres=gpu:4 RealMemory=64000 State=MIXED Weight=1 AllocTRES=cpu=4,mem=4G";
        QCOMPARE(previewOf(siteOf({node + '\n'}), u"-N 1 --gres=gpu:1 --mem=1G"_s).scheduled.state,
                 PlacementState::Pending);
        QCOMPARE(previewOf(siteOf({node + ",gres/gpu=3\n"}), u"-N 1 --gres=gpu:1 --mem=1G"_s).scheduled.state,
                 PlacementState::Placed);
    }

    void timesWithoutAZoneAreReadInThatOfNow()
    {
        Scratch scratch;
        const QStringList command{u"forecast"_s, scratch.write(u"slurm.conf"_s, conf()),
                                  scratch.write(u"jobs"_s, jobs()), u"--json"_s, u"--now"_s};
        for (const QString& now : {u"2026-03-02T09:00:00Z"_s, u"2026-03-02T09:00:00+09:00"_s}) {
            const QJsonObject job = runCli(command + QStringList{now}).json()[u"jobs"].toArray().first().toObject();
            QCOMPARE(job[u"starts_in_s"].toInt(), 3600);
            QCOMPARE(job[u"nodes"].toString(), u"n[1-4]"_s);
        }
        const ProgramRun wrong = runCli(command + QStringList{u"noon"_s});
        QCOMPARE(wrong.status, 2);
        VERIFY_CONTAINS(wrong.errors, u"--now needs a time");
    }

    void constraintsAreReadFromTheLeft()
    {
        const auto meets = [](const QString& text, const QString& features) {
            return required(Constraint::parse(text)).isMetBy(features.split(u','), 0);
        };
        QVERIFY(!meets(u"a|b&c"_s, u"a"_s));
        QVERIFY(meets(u"a|(b&c)"_s, u"a"_s));
        QCOMPARE(required(Constraint::parse(u"ib&[a|(b|c)]"_s)).choiceCount(), 2);
        for (const QString& text : {u"a*2"_s, u"[a*1&b*2]"_s, u"(a"_s, u"a||b"_s, u"]["_s, u"[]"_s}) {
            QVERIFY2(!Constraint::parse(text), qPrintable(text));
        }
    }

    void noPlanOverfillsANodeOrEntersAReservationUnmarked()
    {
        const Project site = siteOf({conf("SchedulerParameters=bf_max_job_test=5,bf_window=240")});
        const Cluster& cluster = *site.cluster();
        for (quint32 seed = 1; seed <= 40; ++seed) {
            QRandomGenerator random(seed);
            Scenario scenario{.now = QDateTime::fromSecsSinceEpoch(1'800'000'000 + random.bounded(60))};
            const Reservation window{
                u"window"_s, {NodeId(random.bounded(4))}, scenario.now.addSecs(7200), scenario.now.addSecs(14'400)};
            scenario.reservations = {window};
            for (int count = 0; count < 14; ++count) {
                const QString share =
                    random.bounded(3) == 0 ? u"--exclusive"_s : u"--gres=gpu:%1"_s.arg(1 + random.bounded(4));
                scenario.jobs.add(
                    {.options = JobOptions::parse(
                         u"-N %1 -t %2 %3"_s.arg(1 + random.bounded(4)).arg(10 + random.bounded(300)).arg(share))});
            }
            const queue::Forecast forecast = queue::forecastQueue(cluster, scenario);
            for (const queue::JobForecast& each : forecast.jobs) {
                // A job that backfill starts "now" begins with its next pass.
                const QDateTime time = scenario.now.addSecs(required(each.startsIn) + 30);
                Table<NodeId, qint64> gpus(4);
                const queue::Future future = queue::futureOf(cluster, scenario, forecast, time);
                for (const JobId id : future.scenario.jobs.ids()) {
                    const Job& job = future.scenario.jobs[id];
                    const bool isMarked = !forecast.find(future.presentIds[id.index])->crossedReservation.isEmpty();
                    for (const NodeId node : job.nodes) {
                        gpus[node] += job.holdings.empty() ? 4 : job.holdings.front().resources.gpus;
                        QVERIFY2(gpus[node] <= 4, qPrintable(QString::number(seed)));
                        QVERIFY(isMarked || node != window.nodes.front() || job.ends <= window.start
                                || job.started >= window.end);
                    }
                }
            }
        }
    }
};

const bool forecastRegistered = registerTest<ForecastTest>();

} // namespace rackwright::test

#include "forecast_test.moc"
