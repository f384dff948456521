#include "core/cluster/usage.h"
#include "importers/slurm/statewords.h"
#include "tests/support/support.h"

#include <QRandomGenerator>

namespace rackwright::test {

class SlurmListingsTest : public QObject {
    Q_OBJECT

    /// Such as "n1 free 8", with ? for an unknown number of GPUs.
    static QString nodesOf(const Fragment& fragment)
    {
        const Cluster cluster(fragment.topology);
        const Usage usage(cluster, fragment.scenario, 0);
        QStringList nodes;
        for (const NodeId node : cluster.topology.nodes.ids()) {
            const std::optional<int> gpus = cluster.topology.gpusOf(node);
            nodes.push_back(u"%1 %2 %3"_s.arg(cluster.topology.nodes[node].name, usage.stateKeyOf(node),
                                              gpus ? QString::number(*gpus) : u"?"_s));
        }
        return nodes.join(u"; ");
    }

    /// As Slurm prints it: each cell cut and padded to the width, which is negative for cells on the right.
    static QByteArray printed(const QList<QStringList>& rows, int width, const QString& suffix = {})
    {
        QString text;
        for (const QStringList& row : rows) {
            for (const QString& cell : row) {
                text += (width == 0 ? cell : u"%1"_s.arg(cell.left(std::abs(width)), -width)) + suffix;
            }
            text += u'\n';
        }
        return text.toUtf8();
    }

    static QByteArray printed(const QString& table, int width, const QString& suffix = {})
    {
        QList<QStringList> rows;
        for (const QString& row : table.split(u'\n')) {
            rows.push_back(row.split(u'|'));
        }
        return printed(rows, width, suffix);
    }

    static void addCase(const char* name, const QByteArray& text, const char* nodes, const char* codes = "")
    {
        QTest::newRow(name) << text << QString::fromUtf8(nodes) << QString::fromUtf8(codes);
    }

private Q_SLOTS:
    void reads_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<QString>("codes");
        const QString cutGres = u"NODELIST|GRES|STATE\na1|gpu:nvidia_h200_141gb:8|idle\na2|gpu:a100:4(S:0-1)|mixed"_s;
        addCase("GRES touches the state", printed(cutGres, 20), "a1 free ?; a2 busy 4", "cut-cell");
        addCase("GRES cut before a blank", printed(cutGres, 20, u" "_s), "a1 free ?; a2 busy 4", "cut-cell");
        addCase("GRES cut before a bar", printed(cutGres, 20, u"|"_s), "a1 free ?; a2 busy 4", "cut-cell");
        addCase("GRES cut on the right", printed(cutGres, -20), "a1 free ?; a2 busy 4", "cut-cell");
        addCase("GRES cut within its count", printed(u"STATE|NODELIST|GRES\nidle|a1|gpu:tesla_v100_sxm:16"_s, 20),
                "a1 free ?", "cut-cell");
        addCase("last column trimmed",
                "STATE               NODELIST            GRES\n"
                "idle                a1                  gpu:tesla_v100_sxm:1\n",
                "a1 free ?", "cut-cell");
        addCase("GRES one short of the width",
                printed(u"NODELIST|GRES|STATE\na1|gpu:h100_sx:8(S:0-1|idle\n"
                        "a2|gpu:tesla_v100_sx:4|idle"_s,
                        20),
                "a1 free ?; a2 free 4", "cut-cell");
        addCase("GRES cut after a type of digits", "NODELIST STATE GRES\na1 idle gpu:4090\n", "a1 free ?", "cut-cell");
        addCase("kinds of GRES",
                "NODELIST|STATE|GRES\na1|idle|(null)\na2|idle|gpu:4090:8(S:0,2),shard:64\na3|idle|mps:400,gpu:2\n"
                "a4|idle|gpu:a:2(S:0),gpu:b:no_consume:3\na5|idle|gpu\na6|idle|\na7|idle|gpu_mem:80G\na8|idle|gpu:0\n",
                "a1 free 0; a2 free 8; a3 free 2; a4 free 5; a5 free 1; a6 free ?; a7 free 0; a8 free 0");
        addCase("list cut in a range", printed(u"NODELIST|STATE\nrack-a-gpu[1,3,5-6,1000]|alloc"_s, 20),
                "rack-a-gpu1 busy ?; rack-a-gpu3 busy ?; rack-a-gpu5 busy ?; rack-a-gpu6 busy ?", "cut-cell");
        addCase("list cut in a name", printed(u"JOBID|NODELIST|ST|NODES\n7|left-node-01,right-node-01|R|2"_s, 20),
                "left-node-01 busy ?", "cut-cell");
        addCase("list that just fits", printed(u"NODELIST|NODES|STATE\nabcdefghijklmno[1-2]|2|idle"_s, 20),
                "abcdefghijklmno1 free ?; abcdefghijklmno2 free ?");
        addCase("list ended with dots", "NODES STATE NODELIST\n9 mix a[1-2],b1,b2...\n",
                "a1 busy ?; a2 busy ?; b1 busy ?", "cut-cell");
        addCase("dots without a count", "JOBID ST NODELIST\n4 R a1,a2...\n", "a1 busy ?", "cut-cell");
        addCase("rows left out", "NODELIST STATE\n[...]\na1 idle\n  ...\na9 mix\n", "a1 free ?; a9 busy ?",
                "rows-left-out");
        addCase("names all cut", printed(u"NODELIST|STATE\nvery-long-compute-node-1|idle"_s, 20), "", "cut-cell");
        addCase("flags cut", printed(u"NODELIST|STATECOMPLETE\na1|idle+cloud+dynamic_norm+drain\na2|idle+cloud"_s, 20),
                "a1 unknown ?; a2 free ?", "cut-cell");
        addCase("states cut", "NODELIST STATE\na1 alloca\na2 draini\na3 powere\n",
                "a1 busy ?; a2 drained ?; a3 unknown ?", "unknown-state");
        addCase("a new flag", "NODELIST|STATE\na1|idle+haunted\na2|allocated+haunted\n", "a1 unknown ?; a2 busy ?",
                "unknown-state");
        addCase("no states", "PARTITION NODES(A/I/O/T) NODELIST\np 1/1/0/2 a[1-2]\n", "a1 unknown ?; a2 unknown ?",
                "no-states");
        addCase("reasons without states", "NODELIST|REASON\na1|none\na2|bad fan\n", "a1 unknown ?; a2 failed ?",
                "no-states");
        addCase("mixed separators", "NODELIST STATE FREE_MEM /  MEMORY\na1 idle N/A /    9000\n", "a1 free ?");
        addCase("framed", "| NODELIST | STATE |\n|---|---|\n| a1 | mix |\n", "a1 busy ?");
        addCase("bar in a reason", "REASON|NODELIST|STATE\nfan|psu|a1|drain\n", "a1 drained ?");
        addCase("tabs as Slurm prints them", "NODELIST\\tSTATE\na1\\tmix\n", "a1 busy ?");
        addCase("a column of the site's own", "NODELIST;STATE;Owner\na1;mix;ann\n", "a1 busy ?");
        addCase("another command follows", "NODELIST STATE\na1 mix\n[ann@head [lab] ~]$ uptime\n 9:00 up 3 days\n",
                "a1 busy ?");
        addCase("a partition is no cut state", "a1 main\n", "", "unknown-format");
        addCase("nodes in unnamed columns", "a1|64|gpu:8|idle\na2|64|gpu:8|mix\n", "", "no-heading");
        addCase("jobs in unnamed columns", "ann;RUNNING;(null);a1;4\n", "", "no-heading");
        addCase("no heading", "a1|idle\na2|alloc\n", "a1 free ?; a2 busy ?");
        addCase(
            "sinfo and then squeue",
            "$ sinfo\nNODELIST STATE\na[1-2] idle\n$ squeue -l\nTue Dec 29 20:02:26 2026\nJOBID ST NODELIST\n4 R a2\n",
            "a1 free ?; a2 busy ?");
        addCase("one cluster", "CLUSTER: a\nJOBID ST NODELIST\n\nCLUSTER: b\nJOBID ST NODELIST\n4 R b1\n", "b1 busy ?");
        addCase("two clusters", "CLUSTER: a\nNODELIST STATE\nn1 idle\nCLUSTER: b\nNODELIST STATE\nn1 down\n", "",
                "several-clusters");
        addCase("a federation", "CLUSTER STATE NODELIST\na idle n1\nb down n1\n", "", "several-clusters");
        addCase("no nodes", "PARTITION AVAIL TIMELIMIT NODES STATE\np up infinite 3 idle\n", "", "missing-column");
        addCase("two readings", "STATE,NODELIST,AVAIL_FEATURES\nidle,a1,b2,ib\n", "", "damaged-line");
        addCase("a new job state", "JOBID|STATE|NODELIST\n4|HIBERNATING|a1\n", "a1 busy ?", "unknown-state");
        addCase("a name with a blank beside a cut list",
                printed(u"JOBID|NAME|STATE|NODELIST|REASON\n4|a b|RUNNING|a1|None\n5|c|COMPLETED||None"_s, 20),
                "a1 busy ?");
        for (const char* user : {"UserId=***(***) GroupId=***(***)", "UserId=<user> GroupId=<group>",
                                 "UserId= GroupId=", "UserId=Ann Lee(7) GroupId=x(1)", "Priority=1"}) {
            addCase(user,
                    "JobId=1 JobName=a b\n " + QByteArray(user) + "\n JobState=RUNNING\n NodeList=a1\n NumNodes=1\n",
                    "a1 busy ?");
        }
        addCase("slurmd -C", "NodeName=a1 CPUs=8 RealMemory=9000\nUpTime=2-03:00:00\n", "a1 free ?");
        addCase("scontrol without Gres",
                "NodeName=a1 CPUTot=8 RealMemory=9000 State=IDLE Weight=1\n"
                "NodeName=a2 CPUTot=8 Gres=(null) State=IDLE Weight=1\n",
                "a1 free ?; a2 free 0");
    }

    void reads()
    {
        QFETCH(const QByteArray, text);
        const Result<Fragment> result = tryImport(text);
        QTEST(codesOf(result.findings).join(u' '), "codes");
        QTEST(result.value ? nodesOf(*result.value) : QString(), "nodes");
    }

    void aCutCellNamesTheCommandThatAvoidsIt()
    {
        const Findings findings = tryImport("NODELIST STATE GRES\na1 idle gpu:2\na2 idle gpu:h10\n").findings;
        QCOMPARE(findings.at(0).line, 3);
        VERIFY_CONTAINS(textOf(findings), u"sinfo --all -o '%P|%a|%l|%D|%T|%G|%N|%E'");
    }

    void aShortenedListOfJobsFreesNoNode()
    {
        QVERIFY(imported("JOBID ST NODELIST\n4 R a1\n").scenario.stateListings.empty());
        QVERIFY(!imported("JOBID ST NODELIST\n4 R a1\n...\n").scenario.stateListings.empty());
        QVERIFY(
            !imported("JobId=4 JobName=a\n UserId=u(1) GroupId=g(1)\n NumNodes=1\n").scenario.stateListings.empty());
    }

    void anySeparatorReadsAlike()
    {
        const QString table = u"PARTITION|TIMELIMIT|NODELIST|STATE|GRES|NODES\n"
                              "p*|1-00:00:00|a[1,3],b7|idle|gpu:h100:8(S:0,2),shard:16|3\np*|5:00|c1|mix|(null)|1"_s;
        for (const QString& mark : u"| ; , : \t # ~ @ || :: ="_s.split(u' ') + QStringList{u" | "_s, u", "_s, u" "_s}) {
            const QByteArray ending = printed(table, 0, mark);
            for (const QByteArray& text : {ending, QByteArray(ending).replace(mark.toUtf8() + '\n', "\n")}) {
                const Result<Fragment> result = tryImport(text);
                QCOMPARE(mark + (result.value ? nodesOf(*result.value) : textOf(result.findings)),
                         mark + u"a1 free 8; a3 free 8; b7 free 8; c1 busy 0"_s);
            }
        }
    }

    void noWidthInventsAFact()
    {
        const QList<QStringList> table{
            {u"NODELIST"_s, u"GRES"_s, u"STATE"_s, u"PARTITION"_s},
            {u"gpu-node-[08-12],big-17"_s, u"gpu:h100_80gb:16(S:0-1)"_s, u"allocated"_s, u"p"_s},
            {u"cpu-1,cpu-north-22"_s, u"(null)"_s, u"idle"_s, u"p"_s},
            {u"x1"_s, u"gpu:3090:2,gpu:4090:12"_s, u"idle*"_s, u"p"_s}};
        const QStringList truth = nodesOf(imported(printed(table, 0, u"|"_s))).split(u"; "_s);
        QRandomGenerator random(15);
        for (int width = 11; width < 28; ++width) {
            std::array order{0, 1, 2, 3};
            std::ranges::shuffle(order, random);
            QList<QStringList> rows;
            for (const QStringList& row : table) {
                rows.push_back({row[order[0]], row[order[1]], row[order[2]], row[order[3]]});
            }
            for (const QByteArray& text : {printed(rows, width), printed(rows, -width), printed(rows, width, u"|"_s)}) {
                for (const QString& node : nodesOf(imported(text)).split(u"; "_s)) {
                    const QString stated = node.endsWith(u'?') ? node.chopped(1) : node;
                    QVERIFY2(std::ranges::any_of(truth,
                                                 [&](const QString& each) {
                                                     return node.endsWith(u'?') ? each.startsWith(stated)
                                                                                : each == stated;
                                                 }),
                             qPrintable(node + u'\n' + QString::fromUtf8(text)));
                }
            }
        }
    }

    void knowsEveryNodeState_data()
    {
        QTest::addColumn<QString>("states");
        QTest::addColumn<bool>("isBusy");
        QTest::addColumn<bool>("isDown");
        QTest::newRow("free")
            << u"idle idle~ idle# plnd planned IDLE+CLOUD+POWERED_DOWN IDLE+CLOUD+POWER IDLE+POWERING_UP "
               "IDLE+DYNAMIC_NORM IDLE+DYNAMIC_FUTURE IDLE+EXTERNAL IDLE+PLANNED"_s
            << false << false;
        QTest::newRow("busy")
            << u"alloc allocated+ alloc# mix mix- comp completing resv block npc perfctrs IDLE+RESERVED "
               "IDLE+COMPLETING IDLE+BLOCKED MIXED+PLANNED"_s
            << true << false;
        QTest::newRow("down")
            << u"idle* idle! idle% idle$ idle@ idle^ down~ drain drained* fail futr inval maint boot^ unk* "
               "pow_dn powring_dn IDLE+POWER_DOWN IDLE+POWERING_DOWN IDLE+NOT_RESPONDING IDLE*+DRAIN "
               "IDLE+MAINTENANCE DOWN+INVALID_REG DOWN+REBOOT_ISSUED FUTURE+DYNAMIC_FUTURE"_s
            << false << true;
        QTest::newRow("ending") << u"drng draining@ failg alloc! mix$ ALLOCATED+DRAIN MIXED+REBOOT_REQUESTED"_s << true
                                << true;
    }

    void knowsEveryNodeState()
    {
        QFETCH(const QString, states);
        QFETCH(const bool, isBusy);
        QFETCH(const bool, isDown);
        for (const QString& state : states.split(u' ')) {
            QVERIFY2(availabilityOf(state) == (Availability{isBusy, isDown}), qPrintable(state));
        }
    }

    void knowsEveryJobState()
    {
        const std::map<JobPhase, QString> phases{
            {JobPhase::Holding, u"R CF CG ST SI RS CONFIGUR COMPLETI SIGNALIN TIMEOUT+COMPLETING PENDING+COMPLETING"_s},
            {JobPhase::Suspended, u"S SUSPENDE"_s},
            {JobPhase::Waiting,
             u"PD RQ RF RH RD SE REQUEUE_ SPECIAL_ RESV_DEL PENDING+REQUEUED PENDING+LAUNCH_FAILED"_s},
            {JobPhase::Ended, u"CD CA F TO NF PR BF DL OOM RV SO COMPLETE CANCELLE OUT_OF_M COMPLETED+STAGE_OUT"_s}};
        for (const auto& [phase, states] : phases) {
            for (const QString& state : states.split(u' ')) {
                QVERIFY2(jobPhaseOf(state) == phase, qPrintable(state));
            }
        }
    }

    void aSuspendedJobKeepsOnlyItsGpus()
    {
        const QByteArray job = "JobId=1 JobName=a UserId=u(1) GroupId=g(1) JobState=SUSPENDED NodeList=a1 NumNodes=1";
        QCOMPARE(nodesOf(imported(job + " TresPerNode=gres/gpu:8\n")), u"a1 busy ?"_s);
        QVERIFY(imported("NodeName=a1 CPUTot=8 State=IDLE Weight=1\n" + job + '\n').scenario.jobs.empty());
    }

    void saysWhenScontrolCannotShowSegments()
    {
        const QByteArray snapshot = contentsOf(dataPath(u"slurm/output/snapshot.txt"_s));
        QVERIFY(!codesOf(tryImport(snapshot).findings).contains(u"options-unknown"));
        VERIFY_CONTAINS(textOf(tryImport(QByteArray(snapshot).replace("26.05.5", "24.11.5")).findings),
                        u"only since Slurm 25.05");
    }
};

const bool slurmListingsRegistered = registerTest<SlurmListingsTest>();

} // namespace rackwright::test

#include "slurmlistings_test.moc"
