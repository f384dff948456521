#include "core/transport/files.h"
#include "importers/workloads/pods.h"
#include "importers/workloads/traces.h"
#include "tests/support/support.h"

namespace rackwright::test {

class WorkloadsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    Findings m_findings;

    QStringList tasksIn(const QByteArray& text)
    {
        const Result<sim::Workload> read = readFileWith(sim::readWorkload, m_scratch.write(u"jobs"_s, text), 0);
        m_findings = read.findings;
        QStringList tasks;
        for (const sim::Task& task : read.value.value_or(sim::Workload()).tasks) {
            tasks.push_back(u"%1 %2 %3 %4 %5 %6"_s.arg(task.id)
                                .arg(task.submit)
                                .arg(task.duration)
                                .arg(task.limit)
                                .arg(task.nodes)
                                .arg(task.segment));
        }
        return tasks;
    }

    static std::vector<sim::Machine> oneTray() { return {sim::machinesOf(generated(1).topology).front()}; }

private Q_SLOTS:
    void readsOurTableAsASpreadsheetSavesIt()
    {
        QCOMPARE(
            tasksIn(
                "\xEF\xBB\xBFWeek 12\r\n\r\nJob ID;Submit_s;Nodes;Duration_s;Limit_s;Segment\r\n10;5;4;60,0;;2\r\n9;7;1;30;90;\r\n11;x;1;1;1;1\r\n12;1;1;0;1;1\r\n"),
            (QStringList{u"9 7 30 90 1 0"_s, u"10 5 60 60 4 2"_s}));
        QCOMPARE(codesOf(m_findings), QStringList(2, u"rows-skipped"_s));
        QCOMPARE(m_findings[0].line + m_findings[1].line, 6 + 7);
    }

    void keepsAJobWhoseNameBeginsLikeATotal()
    {
        QCOMPARE(tasksIn("name,job_id,submit_s,nodes,duration_s\ntotal energy,1,0,2,60\nGrand total,,0,2,60\n"),
                 QStringList{u"1 0 60 60 2 0"_s});
    }

    void readsNumbersAsTheyAreMeant()
    {
        QCOMPARE(
            tasksIn(
                "job_id;submit_s;nodes;duration_s\n1;1.700.000.000;2;36.000\n2;1.700.000.060;1,5;9\nTotal;0;3;36.009\n"),
            QStringList{u"1 0 36000 36000 2 0"_s});
        QCOMPARE(m_findings.size(), 2U);
        QCOMPARE(tasksIn("job_id,submit_s,nodes,duration_s\n1,36.000,2,\"1,200\"\n"),
                 QStringList{u"1 36 1200 1200 2 0"_s});
    }

    void failuresKeepTheirShareOfASmallClusterDownThroughABacklog()
    {
        const sim::Recipe recipe{{}, {{}, std::vector(9000, sim::Task{{}, 0, sim::day, sim::day, 8})}, {0.005}};
        double downDays = 0;
        for (const sim::Failure& failure : recipe.make(72, 1).failures) {
            downDays += failure.down < 1000 * sim::day ? static_cast<double>(failure.up - failure.down) / sim::day : 0;
        }
        QVERIFY2(std::abs(downDays / (72 * 1000) - 0.005) < 0.001, qPrintable(QString::number(downDays)));
    }

    void readsSacctInEachForm()
    {
        const QStringList wanted{u"7 0 90000 172800 8 0"_s, u"8 60 125 125 1 0"_s};
        QCOMPARE(
            tasksIn(
                "JobID|Submit|Elapsed|Timelimit|NNodes|State\n7|2026-01-01T00:00:00|1-01:00:00|2-00:00:00|8|COMPLETED\n7.batch|2026-01-01T00:00:00|01:00:00||1|COMPLETED\n"
                "8|2026-01-01T00:01:00|02:05|UNLIMITED|1|FAILED\n9|2026-01-01T00:02:00|10:00|30:00|1|RUNNING\n"),
            wanted);
        QCOMPARE(m_findings.at(0).line, 5);
        QCOMPARE(
            tasksIn(
                "JobID              Submit    Elapsed  Timelimit NNodes \n----- ------------------- ---------- ---------- ------ \n"
                "7     2026-01-01T00:00:00 1-01:00:00 2-00:00:00      8 \n8     2026-01-01T00:01:00   00:02:05  UNLIMITED      1 \n"),
            wanted);
        QCOMPARE(
            tasksIn(
                "7|7|c|p|a|g|1|u|2|2026-01-01T00:00:00|x|x|x|1-01:00:00|0:0|COMPLETED|8|1|1|1M|t|t|2-00:00:00|n[1-8]|name\n"),
            wanted.mid(0, 1));
    }

    void readsSwfWithTheNodeSizeOfItsHeader()
    {
        QCOMPARE(
            tasksIn(
                "; MaxNodes: 10\n; MaxProcs: 40\n 1 100 5 60 9 -1 -1 9 120 -1 1 1 1 -1 -1 1 -1 -1\n 2 130 5 -1 4 -1 -1 4 120 -1 5 1 1 -1 -1 1 -1 -1\n 3 150 5 20 -1 -1 -1 4 -1 -1 1 1 1 -1 -1 1 -1 -1\n"),
            (QStringList{u"1 0 60 120 3 0"_s, u"3 50 20 20 1 0"_s}));
        QCOMPARE(m_findings.at(0).line, 4);
    }

    void saysWhatAWorkloadIs()
    {
        QCOMPARE(tasksIn("JobID|Elapsed\n1|00:10\n"), QStringList());
        VERIFY_CONTAINS(textOf(m_findings), u"sacct -XP");
    }

    void readsFailuresByNameOrIndex()
    {
        const Topology topology = generated(1).topology;
        const auto read = [&](const QByteArray& text) {
            return readFileWith(sim::readFailures, m_scratch.write(u"failures"_s, text), topology);
        };
        QCOMPARE(required(read("node,down_s,up_s\ngb-r01-n03,5,9\n").value).at(0).node, NodeId(2));
        const Result<std::vector<sim::Failure>> partly = read("node_index,down_s,up_s\n17,5,9\n18,5,9\n3,9,5\n");
        QCOMPARE(required(partly.value).size(), 1U);
        QCOMPARE(partly.findings.size(), 2U);
    }

    void sharingPlacesWhatWholeCardsCannot()
    {
        QCOMPARE(sim::machinesOf(generated(1).topology, {NodeId(0)}).size(), 17U);
        const std::vector pods(8, sim::Pod{1000, 1024, 1, 500});
        QCOMPARE(sim::fill(oneTray(), pods, sim::FillPolicy::Whole).allocation(), 0.5);
        QCOMPARE(sim::fill(oneTray(), pods, sim::FillPolicy::Shared).allocation(), 1.0);
    }

    void aGpuIsStrandedWhenItsOwnCpuIsUsedUp()
    {
        // Each of the two CPUs has 72 cores, so the 64 that are left over are of no use together.
        const sim::FillResult result =
            sim::fill(oneTray(), std::vector(3, sim::Pod{40'000, 1024, 1}), sim::FillPolicy::Shared);
        QCOMPARE(result.placed, 2);
        QCOMPARE(result.strandedByCpu, 2.0);
        QCOMPARE(sim::fill(oneTray(), {{140'000, 1024, 4}}, sim::FillPolicy::Fgd).allocated, 4.0);
        QCOMPARE(
            sim::fill(oneTray(), std::vector(3, sim::Pod{1, 300'000, 1}), sim::FillPolicy::Shared).strandedByMemory,
            2.0);
    }

    void fgdKeepsRoomForThePodsToCome()
    {
        const std::vector<sim::Machine> machines{{u"a"_s, {}, {{9000, 9000, {1000, 1000}}}},
                                                 {u"b"_s, {}, {{9000, 9000, {1000}}}}};
        const std::vector<sim::Pod> pods{{1, 1, 1}, {1, 1, 2}};
        QCOMPARE(sim::fill(machines, pods, sim::FillPolicy::Shared).allocated, 1.0);
        QCOMPARE(sim::fill(machines, pods, sim::FillPolicy::Fgd).allocated, 3.0);
    }

    void readsThePairingFromGresConfOrNvidiaSmi()
    {
        for (
            const char* text :
            {"NodeName=gb-r01-n[01-18] Name=gpu File=/dev/nvidia[0-2] Cores=0-35\nNodeName=gb-r01-n[01-18] Name=gpu File=/dev/nvidia3 Cores=36-143\n",
             "\tGPU0\tGPU1\tCPU Affinity\tNUMA Affinity\nGPU0\t X \tNV18\t0-35\t0\nGPU1\tNV18\t X \t0-35\t0\nGPU2\tSYS\tPIX\t0-35\t0\nGPU3\tNV18\tNODE\t36-143\t1\n"}) {
            std::vector<sim::Machine> machines = oneTray();
            QVERIFY(!hasError(sim::pairAsInFile(machines, text, u"pairing"_s)));
            const sim::CpuSocket& first = machines[0].sockets.at(0);
            QCOMPARE(std::pair(countOf(first.cards), first.milliCpus), std::pair(3, 36'000LL));
        }
        std::vector<sim::Machine> machines = oneTray();
        QVERIFY(hasError(sim::pairAsInFile(machines, "Name=gpu File=/dev/nvidia[0-7] Cores=0-9\n", u"pairing"_s)));
    }
};

const bool workloadsRegistered = registerTest<WorkloadsTest>();

} // namespace rackwright::test

#include "workloads_test.moc"
