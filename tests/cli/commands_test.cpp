#include "tests/support/support.h"

#include <QJsonArray>
#include <QProcess>

namespace rackwright::test {

class CommandsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QString m_dump = dataPath(u"field/healthy.ibnetdiscover"_s);
    QString m_blocks =
        m_scratch.write(u"blocks.conf"_s, "BlockName=a Nodes=n[1-4]\nBlockName=b Nodes=n[5-8]\nBlockSizes=4,8\n");

    /// DUMP and BLOCKS stand for the two sample files.
    [[nodiscard]] ProgramRun run(const QString& line, const QByteArray& input = {}) const
    {
        return runCli(
            QProcess::splitCommand(line).replaceInStrings(u"DUMP"_s, m_dump).replaceInStrings(u"BLOCKS"_s, m_blocks),
            input);
    }

private Q_SLOTS:
    void inspects()
    {
        const QJsonObject report = run(u"inspect - --json"_s, contentsOf(m_dump)).json();
        QCOMPARE(report[u"hosts"].toInt(), 72);
        QCOMPARE(report[u"switches"].toInt(), 25);
        QCOMPARE(report[u"links"].toInt(), 576);
        QVERIFY(report[u"gpus"].isNull());
        const QJsonValue first = report[u"nodes"][0];
        QCOMPARE(first[u"name"].toString(), u"gb-r1-n01"_s);
        QVERIFY(first[u"rack"].isNull());
        QCOMPARE(first[u"tiers"].toArray(), (QJsonArray{u"leaf-r1"_s, u"spine"_s}));
    }

    void places()
    {
        const QJsonObject placed = run(uR"(place BLOCKS --busy n1 --job "-N 3" --json)"_s).json();
        QCOMPARE(placed[u"state"].toString(), u"placed"_s);
        QCOMPARE(placed[u"nodes"].toString(), u"n[2-4]"_s);
        const ProgramRun pending = run(uR"(place BLOCKS --busy n1 --down n5 --job "-N 4")"_s);
        QCOMPARE(pending.status, 0);
        VERIFY_CONTAINS(pending.output, u"pending");
    }

    void generatesExportsAndValidates()
    {
        const QString project = m_scratch.path(u"plan.rackwright"_s);
        const QString conf = m_scratch.path(u"topology.conf"_s);
        QCOMPARE(runCli({u"generate"_s, u"--system=gb200-nvl72"_s, u"--racks=16"_s, u"-o"_s, project}).status, 0);
        QCOMPARE(runCli({u"export"_s, project, u"--format=slurm-block"_s, u"-o"_s, conf}).status, 0);
        QVERIFY(contentsOf(conf).endsWith("BlockName=nvl16 Nodes=gb-r16-n[01-18]\nBlockSizes=18,144\n"));
        QCOMPARE(runCli({u"validate"_s, conf, u"--nodes=gb-r[01-16]-n[01-18]"_s, u"--json"_s}).json().value(u"verdict"),
                 u"ok"_s);
    }

    void aFailedExportLeavesTheFileAlone()
    {
        const QString conf = m_scratch.write(u"kept.conf"_s, "old");
        QCOMPARE(runCli({u"export"_s, m_dump, u"--format=slurm-block"_s, u"-o"_s, conf}).status, 1);
        QCOMPARE(runCli({u"export"_s, u"-"_s, u"--format=slurm-tree"_s, u"-o"_s, conf}, contentsOf(m_dump).left(5000))
                     .status,
                 2);
        QCOMPARE(contentsOf(conf), "old");
    }

    void placesAScriptOnSavedState()
    {
        const QString script = m_scratch.write(u"job.sh"_s, "#!/bin/sh\n#SBATCH -N 2 --segment=16\n");
        const QJsonObject answer = runCli({u"place"_s, dataPath(u"slurm/output/snapshot.txt"_s), u"--script"_s, script,
                                           u"--job=-N 48"_s, u"--json"_s})
                                       .json();
        QCOMPARE(answer[u"state"].toString(), u"pending"_s);
        QCOMPARE(answer[u"alternatives"].toArray(), QJsonArray{u"-N 32 --segment=16"_s});
    }

    void validatesAgainstSlurmConf()
    {
        const QString conf = m_scratch.write(u"slurm.conf"_s, "TopologyPlugin=topology/block\nNodeName=n[1-9]\n");
        const QJsonObject answer = runCli({u"validate"_s, m_blocks, u"--against"_s, conf, u"--json"_s}).json();
        QCOMPARE(answer[u"verdict"].toString(), u"warning"_s);
        QCOMPARE(answer[u"findings"][0][u"subjects"].toArray(), QJsonArray{u"n9"_s});
    }

    void aDryRunShowsTheDifferenceAndWritesNothing()
    {
        const QByteArray before = contentsOf(m_blocks);
        const ProgramRun result = run(u"export BLOCKS --format slurm-block --block-sizes 4 -o BLOCKS --dry-run"_s);
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.output, u"Block sizes change from 4,8 to 4");
        QCOMPARE(contentsOf(m_blocks), before);
    }

    void aTableIsComparedByItsRows()
    {
        const QString line = u"export BLOCKS --format csv -o "_s + m_scratch.path(u"nodes.csv"_s);
        QCOMPARE(run(line).status, 0);
        VERIFY_CONTAINS(QString::fromUtf8(contentsOf(m_scratch.path(u"nodes.csv"_s))), u"n1,assumed free,");
        const ProgramRun result = run(line + u" --dry-run --down n2 --nodes n[1-7]"_s);
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.output, u"Changed: n[1-7]");
        VERIFY_CONTAINS(result.output, u"Gone: n8");
    }

    void aMachineThatIsOnlyOffHasNotFailed()
    {
        const QString inventory = m_scratch.write(u"inventory.csv"_s, "Name,Status,Rack\nn1,Active,A\nn2,Planned,A\n");
        const QString table = runCli({u"export"_s, inventory, u"--format=csv"_s, u"--down=n1"_s}).output;
        VERIFY_CONTAINS(table, u"\nn1,failed,");
        VERIFY_CONTAINS(table, u"\nn2,down,");
        VERIFY_CONTAINS(table, u",planned,");
    }

    void keepsToItsExitStatuses_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("said");
        QTest::newRow("check DUMP") << 0 << u"No findings"_s;
        QTest::newRow("hostlist fold n3,n1,n2") << 0 << u"n[1-3]"_s;
        QTest::newRow("hostlist expand n[2-1]") << 2 << u"2-1"_s;
        QTest::newRow("validate BLOCKS --plugin tree") << 1 << u"fatal"_s;
        QTest::newRow("export BLOCKS --format slurm-block --block-sizes 4,12") << 1 << u"12"_s;
        QTest::newRow("export BLOCKS --format pdf") << 2 << u"slurm-tree"_s;
        QTest::newRow("place BLOCKS --job=-Nx") << 2 << u"whole number"_s;
        QTest::newRow("validate BLOCKS --slurm-version 23.11") << 1 << u"BlockLevels"_s;
        QTest::newRow("validate BLOCKS --slurm-version 22.05") << 2 << u"23.11"_s;
        QTest::newRow("inspect") << 2 << u"SOURCE"_s;
        QTest::newRow("exprot") << 2 << u"did you mean export?"_s;
        QTest::newRow("capacity BLOCKS --segmets 4") << 2 << u"did you mean --segment?"_s;
        QTest::newRow("capacity BLOCKS --down-rate 2") << 2 << u"from 0 to 1"_s;
        QTest::newRow("capacity BLOCKS --down-rate 7% --json") << 0 << u"\"down_rate\": 0.07,"_s;
        QTest::newRow("simulate BLOCKS --seed 1.5") << 2 << u"whole number"_s;
        QTest::newRow("inspect BLOCKS -o BLOCKS") << 2 << u"replace one of its inputs"_s;
        QTest::newRow("sweep BLOCKS --dir d --write-array BLOCKS") << 2 << u"replace one of its inputs"_s;
        QTest::newRow("connections sources --json") << 0 << u"\"NETQ_PASSWORD\""_s;
        QTest::newRow("place BLOCKS -N 4") << 2 << u"describe the job with --job"_s;
        QTest::newRow("export BLOCKS --format csv --block-sizes 4") << 0 << u"--block-sizes has no effect"_s;
        QTest::newRow("help export") << 0 << u"--format FORMAT"_s;
        QTest::newRow("frobnicate") << 2 << u"no command"_s;
    }

    void keepsToItsExitStatuses()
    {
        QFETCH(const QString, said);
        const ProgramRun result = run(QString::fromLatin1(QTest::currentDataTag()));
        QTEST(result.status, "status");
        VERIFY_CONTAINS(result.output + result.errors, said);
    }

    void everyCommandHasHelpWithAnExample()
    {
        for (const QString& name : u"inspect check validate export place generate hostlist"_s.split(u' ')) {
            VERIFY_CONTAINS(run(name + u" --help"_s).output, u"Example:\n  rackwright-cli "_s + name);
        }
    }
};

const bool commandsRegistered = registerTest<CommandsTest>();

} // namespace rackwright::test

#include "commands_test.moc"
