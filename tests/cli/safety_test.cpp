#include "core/base/hostlist.h"
#include "tests/support/fulldisk.h"
#include "tests/support/support.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>

#include <unistd.h>

namespace rackwright::test {

class SafetyTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    static QByteArray blocks(int count)
    {
        QString text;
        for (int block = 1; block <= count; ++block) {
            text += u"BlockName=b%1 Nodes=r%1n[1-4]\n"_s.arg(block);
        }
        return text.toUtf8();
    }

    static QByteArray leaves(int count) { return blocks(count).replace("BlockName", "SwitchName"); }

    static QByteArray page(const QList<int>& numbers, bool goesOn)
    {
        QStringList rows;
        for (const int number : numbers) {
            rows.push_back(
                u"{\"InstanceId\":\"i-0aa0000000000000%1\",\"InstanceType\":\"p5.48xlarge\",\"NetworkNodes\":[\"a\",\"b\",\"c%1\"]}"_s
                    .arg(number));
        }
        return u"{\"Instances\":[%1]%2}"_s.arg(rows.join(u','), goesOn ? u",\"NextToken\":\"more\""_s : QString())
            .toUtf8();
    }

    /// A word such as @name stands for that file in the scratch folder.
    [[nodiscard]] ProgramRun run(const QString& line) const
    {
        QStringList words = QProcess::splitCommand(line);
        for (QString& word : words) {
            word = word.startsWith(u'@') ? m_scratch->path(word.mid(1)) : word;
        }
        return runCli(words);
    }

    [[nodiscard]] QString text(const QString& name) const
    {
        return QString::fromUtf8(contentsOf(m_scratch->path(name)));
    }

    /// Both commands that write a file must refuse, for that cause, and leave it as it is.
    void verifyRefused(const QString& arguments, const QString& cause)
    {
        const QByteArray before = contentsIfAny(m_scratch->path(u"topology.conf"_s));
        const QString mark = m_scratch->path(u"ran"_s);
        for (const QString& command : {u"export "_s, u"watch --once --exec \"touch %1\" "_s.arg(mark)}) {
            const ProgramRun refused = run(command + arguments + u" -o @topology.conf"_s);
            QVERIFY2(refused.status != 0, qPrintable(command));
            VERIFY_CONTAINS(refused.errors + refused.output, cause);
            QCOMPARE(contentsIfAny(m_scratch->path(u"topology.conf"_s)), before);
            QVERIFY(!QFileInfo::exists(mark));
        }
    }

private Q_SLOTS:
    void init() { m_scratch = std::make_unique<Scratch>(); }

    void everyCommandBacksUpWhatItReplaces()
    {
        m_scratch->write(u"source"_s, blocks(2));
        int number = 0;
        for (const QString& command : {u"generate --system gb200-nvl72 --racks 1"_s, u"inspect @source"_s,
                                       u"check @source --json"_s, u"hostlist fold n1"_s}) {
            m_scratch->write(u"site.rackwright"_s, command.toUtf8());
            QCOMPARE(run(command + u" -o @site.rackwright"_s).status, 0);
            QCOMPARE(contentsIfAny(m_scratch->path(u"site.rackwright.%1.bak"_s.arg(++number))), command.toUtf8());
        }
        QCOMPARE(run(u"inspect @source --no-backup -o @site.rackwright"_s).status, 0);
        QVERIFY(!QFileInfo::exists(m_scratch->path(u"site.rackwright.5.bak"_s)));
    }

    void watchBacksUpEveryHandEditButNotItsOwnFiles()
    {
        for (int count = 20; count < 24; ++count) {
            m_scratch->write(u"source"_s, blocks(count));
            QCOMPARE(run(u"watch @source --once --format slurm-block -o @topology.conf"_s).status, 0);
            if (count % 2 == 0) {
                m_scratch->write(u"topology.conf"_s,
                                 u"%1# by hand %2\n"_s.arg(text(u"topology.conf"_s)).arg(count).toUtf8());
            }
        }
        const QStringList backups = QDir(m_scratch->path({})).entryList({u"*.bak"_s});
        QCOMPARE(backups.size(), 2);
        VERIFY_CONTAINS(text(backups.back()), u"# by hand 22");
    }

    void aNewProjectIsPrivate()
    {
        QCOMPARE(run(u"generate --system gb200-nvl72 --racks 1 -o @site.rackwright"_s).status, 0);
        QCOMPARE(QFileInfo(m_scratch->path(u"site.rackwright"_s)).permissions() & (QFile::ReadGroup | QFile::ReadOther),
                 QFile::Permissions());
    }

    void aSchedulerGetsTheRealClusterUnlessAScenarioIsNamed()
    {
        m_scratch->write(u"site"_s, contentsOf(dataPath(u"projects/version-2-what-ifs.rackwright"_s)));
        for (const QString& command : {u"export"_s, u"watch --once"_s}) {
            const QString common = command + u" @site --format slurm-block -o @"_s + command.left(5);
            QCOMPARE(run(common).status, 0);
            QCOMPARE(text(command.left(5)).count(u"Nodes="), 4);
            QCOMPARE(run(common + u" --scenario Doubled"_s).status, 0);
            QCOMPARE(text(command.left(5)).count(u"Nodes="), 8);
            QVERIFY(run(common + u" --scenario Nothing"_s).status != 0);
            QCOMPARE(
                run(command + u" @site --format csv --busy gb-r01-n01 --down gb-r01-n02 -o @table"_s + command.left(5))
                    .status,
                0);
            VERIFY_CONTAINS(text(u"table"_s + command.left(5)), u"gb-r01-n01,busy");
            VERIFY_CONTAINS(text(u"table"_s + command.left(5)), u"gb-r01-n02,failed");
        }
    }

    void chosenBlockSizesStayUntilTheyAreChanged()
    {
        m_scratch->write(u"source"_s, blocks(8));
        for (const QString& format : {u"slurm-block"_s, u"slurm-yaml"_s, u"slinky"_s}) {
            const QString line = u"export @source --format %1 -o @%1"_s.arg(format);
            QCOMPARE(run(line).status, 0);
            const QString inferred = text(format);
            QCOMPARE(run(line + u" --block-sizes 4,8"_s).status, 0);
            const QString chosen = text(format);
            QVERIFY(chosen != inferred);
            QCOMPARE(run(line).status, 0);
            QCOMPARE(text(format), chosen);
            QCOMPARE(run(line + u" --fresh"_s).status, 0);
            QCOMPARE(text(format), inferred);
        }
    }

    void aSitesTopologiesKeepTheirNamesNodesAndSizes()
    {
        m_scratch->write(u"source"_s, blocks(3).replace("r3n[1-4]", "r3n[1-5]") + "BlockName=b4 Nodes=r4n[1-4]\n");
        const QByteArray site = "- topology: infer\n  block:\n    blocks: [{block: b3, nodes: 'r3n[1-4]'}]\n"
                                "- topology: train\n  cluster_default: true\n  block:\n    block_sizes: [4, 8]\n"
                                "    blocks: [{block: b1, nodes: 'r1n[1-4]'}, {block: b2, nodes: 'r2n[1-4]'}]\n"
                                "- topology: cpu\n  flat: true\n";
        for (const QString& command : {u"export"_s, u"watch --once"_s}) {
            m_scratch->write(u"topology.yaml"_s, site);
            QCOMPARE(run(command + u" @source --format slurm-yaml -o @topology.yaml"_s).status, 0);
            QStringList told;
            for (const SlurmTopology& each : imported(text(u"topology.yaml"_s).toUtf8()).topology.slurm.topologies) {
                QStringList nodes;
                std::ranges::for_each(each.entries, [&nodes](const SlurmEntry& entry) { nodes += entry.nodeNames(); });
                told.push_back(u"%1%2 %3"_s.arg(
                    each.name, each.isDefault ? u"* "_s + joinSizes(each.blockSizes) : QString(), foldHostList(nodes)));
            }
            QCOMPARE(told, (QStringList{u"infer r3n[1-5]"_s, u"train* 4,8 r1n[1-4],r2n[1-4],r4n[1-4]"_s, u"cpu "_s}));
        }
    }

    void instanceIdsAreNoHostNamesUntilConfirmed()
    {
        m_scratch->write(u"list"_s, page({1, 2}, false));
        verifyRefused(u"@list --format slurm-tree"_s, u"a scheduler needs host names"_s);
        QCOMPARE(run(u"export @list --format k8s-labels"_s).status, 1);
        QCOMPARE(run(u"export @list --format graph-json"_s).status, 0);
        QCOMPARE(run(u"export @list --format slurm-tree --nodes i-0aa0000000000000[1-2]"_s).status, 0);
        m_scratch->write(u"slurm.conf"_s, "NodeName=i-0aa0000000000000[1-2]\nPartitionName=p Nodes=ALL\n");
        QCOMPARE(run(u"export @list @slurm.conf --format slurm-tree"_s).status, 0);
    }

    void aListWithoutItsFirstPageIsRefused()
    {
        QStringList rows;
        for (int number = 1; number <= 3; ++number) {
            rows.push_back(
                u"{\"InstanceId\":\"i-0aa0000000000000%1\",\"InstanceType\":\"p5.48xlarge\",\"State\":{\"Name\":\"running\"},\"Tags\":[{\"Key\":\"Name\",\"Value\":\"gpu%1\"}]}"_s
                    .arg(number));
        }
        m_scratch->write(u"names"_s, u"{\"Reservations\":[{\"Instances\":[%1]}]}"_s.arg(rows.join(u',')).toUtf8());
        m_scratch->write(u"first"_s, page({1}, true));
        m_scratch->write(u"last"_s, page({2, 3}, false));
        verifyRefused(u"@last @names --format slurm-tree"_s, u"a page of the instance list is missing"_s);
        QCOMPARE(run(u"export @last @names --format slurm-tree --nodes gpu[1-3]"_s).status, 1);
        QCOMPARE(run(u"export @last @names --format slurm-tree --nodes gpu[2-3]"_s).status, 0);
        QCOMPARE(run(u"export @first @last @names --format slurm-tree"_s).status, 0);
    }

    void aTreeThatLostItsUpperSwitchesIsRefused()
    {
        const QByteArray spines = "SwitchName=s1 Switches=b[1-2]\nSwitchName=s2 Switches=b[3-4]\n";
        m_scratch->write(u"source"_s, leaves(4) + spines + "SwitchName=core Switches=s[1-2]\n");
        QCOMPARE(run(u"export @source --format slurm-tree -o @topology.conf"_s).status, 0);
        for (const QByteArray& rest : {spines, QByteArray(), QByteArray(spines + "SwitchName=core Switches=s1\n")}) {
            m_scratch->write(u"source"_s, leaves(4) + rest);
            verifyRefused(u"@source --format slurm-tree"_s, u"lost upper switches"_s);
        }
        QCOMPARE(run(u"export @source --format slurm-tree -o @topology.conf --max-drop 100"_s).status, 0);
    }

    void aNodeThatMovesToANewLeafLosesNoUpperSwitch()
    {
        m_scratch->write(u"source"_s, "SwitchName=a Nodes=n[1-2]\n");
        QCOMPARE(run(u"export @source --format slurm-tree -o @topology.conf"_s).status, 0);
        m_scratch->write(u"source"_s, "SwitchName=a Nodes=n1\nSwitchName=b Nodes=n2\n");
        QCOMPARE(run(u"export @source --format slurm-tree -o @topology.conf"_s).status, 0);
    }

    void aFileOfKubernetesObjectsIsGuardedToo()
    {
        for (const QString& format : {u"k8s-labels"_s, u"nfd"_s}) {
            const QString command = u"export @source --format %1 -o @%1.yaml"_s.arg(format);
            m_scratch->write(u"source"_s, leaves(10));
            QCOMPARE(run(command).status, 0);
            m_scratch->write(u"source"_s, leaves(2));
            VERIFY_CONTAINS(run(command).errors, u"32 of 40 nodes would lose their place");
            QVERIFY(QFile::remove(m_scratch->path(u".%1.yaml.watch"_s.arg(format)))); // as an earlier release left it
            VERIFY_CONTAINS(run(command).errors, u"would lose their place");
            const QString name = u"%1.yaml"_s.arg(format);
            m_scratch->write(name, text(name).replace(u"\n---\n"_s, u"\n--- # next\n"_s).toUtf8());
            VERIFY_CONTAINS(run(command).errors, u"would lose their place");
        }
    }

    void aTopologyOfNodesThatNoSourceKnowsStaysAsItIs()
    {
        m_scratch->write(u"blocks"_s, blocks(2));
        m_scratch->write(u"tree"_s, leaves(2));
        for (const QString& sources : {u"@blocks"_s, u"@blocks @tree"_s}) {
            m_scratch->write(
                u"topology.yaml"_s,
                "- topology: gpu\n  cluster_default: true\n  block:\n    blocks:\n    - {block: b1, nodes: 'r1n[1-4]'}\n"
                "- topology: cpu\n  tree:\n    switches:\n    - {switch: c1, nodes: 'cpu[1-4]'}\n");
            const ProgramRun exported = run(u"export --format slurm-yaml -o @topology.yaml "_s + sources);
            QVERIFY2(exported.status == 0, qPrintable(exported.errors));
            const QString written = text(u"topology.yaml"_s);
            VERIFY_CONTAINS(written.section(u"topology: cpu"_s, 0, 0), u"r2n[1-4]");
            VERIFY_CONTAINS(written.section(u"topology: cpu"_s, 1), u"cpu[1-4]");
            QVERIFY(!written.section(u"topology: cpu"_s, 1).contains(u"r2n"));
        }
    }

    void aCutLineIsRefusedEvenIfNoNodeIsLost()
    {
        m_scratch->write(u"source"_s, blocks(20));
        QCOMPARE(run(u"watch --once @source --format slurm-block -o @topology.conf"_s).status, 0);
        m_scratch->write(u"source"_s, blocks(20) + "BlockName=b21 Nodes=r2");
        verifyRefused(u"@source --format slurm-block"_s, u"half written"_s);
    }

    void aFileCaughtHalfWrittenIsRefused()
    {
        m_scratch->write(u"source"_s, blocks(40));
        QCOMPARE(run(u"export @source --format slurm-block -o @topology.conf"_s).status, 0);
        m_scratch->write(u"source"_s, blocks(40).chopped(7));
        verifyRefused(u"@source --format slurm-block"_s, u"half written"_s);

        const QString source = m_scratch->write(u"source"_s, blocks(39));
        QProcess writer;
        writer.setStandardOutputFile(source, QIODevice::Append);
        writer.start(u"cat"_s, {});
        QVERIFY(writer.waitForStarted());
        verifyRefused(u"@source --format slurm-block"_s, u"still writing this file"_s);
        writer.closeWriteChannel();
        QVERIFY(writer.waitForFinished());
        QCOMPARE(run(u"export @source --format slurm-block -o @topology.conf"_s).status, 0);
    }

    void smallDropsAddUp()
    {
        for (const QString& command : {u"export"_s, u"watch --once"_s}) {
            init();
            const auto publish = [&](int count, const QString& more = {}) {
                QFile source(m_scratch->write(u"source"_s, blocks(count)));
                if (source.open(QIODevice::Append)) { // so that nothing waits to see whether it grows
                    source.setFileTime(QDateTime::currentDateTime().addSecs(-60), QFile::FileModificationTime);
                    source.close();
                }
                return run(command + u" @source --format slurm-block -o @topology.conf "_s + more).status;
            };
            QCOMPARE((QList{publish(100), publish(95), publish(90), publish(85)}), (QList{0, 0, 0, 1}));
            QCOMPARE((QList{publish(91), publish(85, u"--max-drop 100"_s), publish(80), publish(75)}),
                     (QList{0, 0, 0, 1}));
        }
    }

    void aReplacedFileKeepsItsOwnerAndGroup()
    {
        if (geteuid() != 0) {
            QSKIP("only root can give a file away");
        }
        constexpr uint nobody = 65'534;
        m_scratch->write(u"source"_s, blocks(3));
        const QString path = m_scratch->write(u"topology.conf"_s, blocks(2));
        QCOMPARE(chown(qPrintable(path), nobody, nobody), 0);
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup);
        QCOMPARE(run(u"export @source --format slurm-block -o @topology.conf"_s).status, 0);
        for (const QFileInfo& file : {QFileInfo(path), QFileInfo(path + u".1.bak"_s)}) {
            QCOMPARE(std::pair(file.ownerId(), file.groupId()), std::pair(nobody, nobody));
            QCOMPARE(file.permissions() & (QFile::ReadGroup | QFile::ReadOther), QFile::Permissions(QFile::ReadGroup));
        }
    }

    void theMetricsStopSayingOkOnAFullDisk()
    {
        m_scratch->write(u"source"_s, blocks(3));
        const QString line = u"watch @source --once --format slurm-block -o @topology.conf --metrics @watch.prom"_s;
        QCOMPARE(run(line).status, 0);
        VERIFY_CONTAINS(text(u"watch.prom"_s), u"\nrackwright_watch_ok{watch=\"watch\"} 1");
        m_scratch->write(u"source"_s, blocks(40));
        int status = 0;
        {
            const NearlyFullDisk disk(400);
            status = run(line).status;
        }
        QCOMPARE(status, 1);
        VERIFY_CONTAINS(text(u"watch.prom"_s), u"\nrackwright_watch_ok{watch=\"watch\"} 0");
    }

    void unknownGpusAreSaid()
    {
        m_scratch->write(u"source"_s, blocks(2));
        const QJsonObject answer = run(u"place @source --json --job \"-N 4 --gres=gpu:16\""_s).json();
        VERIFY_CONTAINS(answer[u"caveats"][0].toString(), u"No source gives the GPUs of 8 nodes");
    }

    void aSuggestedLineKeepsEveryOption()
    {
        m_scratch->write(u"source"_s, blocks(2));
        const QJsonObject answer =
            run(u"place @source --json --busy r1n1 --job \"sbatch -N 8 --gres=gpu:h100:4,nvme:1 --switches=2@10:00 -C ib --contiguous train.sh --lr 3\""_s)
                .json();
        QCOMPARE(answer[u"alternatives"][0].toString(),
                 u"sbatch -N 7 --gres=gpu:h100:4,nvme:1 --switches=2@10:00 -C ib --contiguous train.sh --lr 3"_s);
    }

    void aJobsTableAddsNoHost()
    {
        m_scratch->write(u"source"_s, "BlockName=a Nodes=n[01-16]\n");
        m_scratch->write(u"jobs"_s, "job,nodes\na,n09;n10\nb,\"n01,n2\"\nc,m1\n");
        for (const QString& sources : {u"@source @jobs"_s, u"@jobs @source"_s}) {
            const ProgramRun table = run(u"export --format csv "_s + sources);
            QCOMPARE(table.output.count(u'\n'), 17);
            QCOMPARE(table.output.count(u",busy,"), 3);
            VERIFY_CONTAINS(table.errors, u"the jobs in this source name m1,n2, which the cluster does not have");
        }
    }

    void aDescriptionInANameMapIsNoHostName()
    {
        m_scratch->write(u"list"_s, page({1, 2}, false));
        m_scratch->write(u"names"_s, "i-0aa00000000000001,Training node 1\ni-0aa00000000000002,gpu2\n");
        m_scratch->write(u"dump"_s, contentsOf(dataPath(u"field/healthy.ibnetdiscover"_s)));
        m_scratch->write(u"guids"_s, "0x020000030004120c \"Training node 1\"\n");
        for (const QString& sources : {u"@list @names"_s, u"@dump @guids"_s}) {
            const ProgramRun table = run(u"export --format csv "_s + sources);
            QVERIFY(table.status == 0 && !table.output.contains(u"Training"));
            VERIFY_CONTAINS(table.errors, u"\"Training node 1\" is not a host name");
        }
    }

    void aBadByteCountsOnlyWhereItIsUsed()
    {
        const QByteArray rack = u"Süd"_s.toUtf8();
        m_scratch->write(u"unused"_s, "host,rack,note\nn1," + rack + ",\xff\n");
        VERIFY_CONTAINS(run(u"export @unused --format csv"_s).output, u",Süd,");
        m_scratch->write(u"comment"_s, "# gr\xfcn\n- topology: t\n  block: {blocks: [{block: b, nodes: n1}]}\n");
        QCOMPARE(run(u"inspect @comment"_s).status, 0);
        for (const char* used : {"host,rack\nn1,a\nn2,S\xfc"
                                 "d\n",
                                 "# a\n# b\nBlockName=s\xfc"
                                 "d Nodes=n1\n",
                                 "job,nodes\na,n1\nJ\xf6rg,n2\n",
                                 "192.0.2.1 a\n192.0.2.2 b\n192.0.2.3 s\xfc"
                                 "d\n"}) {
            m_scratch->write(u"used"_s, used);
            const ProgramRun refused = run(u"inspect @used"_s);
            QCOMPARE(refused.status, 2);
            VERIFY_CONTAINS(refused.errors, u"used:3: ");
            VERIFY_CONTAINS(refused.errors, u"save the file as UTF-8");
        }
    }

    void onlyTerminalOutputIsRepaired()
    {
        m_scratch->write(u"table"_s, u"host,rack\nn1,“A”\n"_s.toUtf8());
        VERIFY_CONTAINS(run(u"export @table --format csv"_s).output, u",“A”,");
        m_scratch->write(
            u"pasted"_s,
            "```\n\x1b[1mPARTITION\x1b[0m AVAIL TIMELIMIT NODES STATE NODELIST\ngpu up infinite 2 idle n[1-2]\n```\n");
        QCOMPARE(run(u"export @pasted --format csv"_s).output.count(u",free,"), 2);
    }

    void aPathDecidesNoFormat()
    {
        m_scratch->write(u"nodes_config.cfg"_s, "n01\nn02\n");
        QCOMPARE(run(u"inspect @nodes_config.cfg"_s).status, 2);
        m_scratch->write(u"list"_s, "# IMEX\nn01\nn02\n");
        QCOMPARE(run(u"inspect @list --json"_s).json()[u"domains"].toInt(), 1);
    }
};

const bool safetyRegistered = registerTest<SafetyTest>();

} // namespace rackwright::test

#include "safety_test.moc"
