#include "tests/support/support.h"

namespace rackwright::test {

class MisplacedFilesTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private Q_SLOTS:
    void aFileThatIsNoSourceSaysWhatItIs_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("advice");
        const auto row = [](const char* name, const QByteArray& text, const QString& advice) {
            QTest::newRow(name) << text << advice;
        };
        row("gres.conf by node", "# GPUs\nNodeName=n[1-2] Name=gpu File=/dev/nvidia[0-3]\n", u"--pairing"_s);
        row("gres.conf", "AutoDetect=nvml\n", u"--pairing"_s);
        row("sacct",
            "JobID|Submit|Elapsed|Timelimit|NNodes|State\n1|2026-01-01T00:00:00|01:00:00|02:00:00|2|COMPLETED\n",
            u"simulate --workload"_s);
        row("pods", "name,cpu_milli,memory_mib,num_gpu\np,1,1,1\n", u"fill --workload"_s);
        row("failures", "node,down_s,up_s\nn1,1,2\n", u"--failures"_s);
        row("script", "#!/bin/bash\n#SBATCH -N 4\nsrun x\n", u"place --script"_s);
        row("profile", contentsOf(dataPath(u"projects/profile-version-1.json"_s)), u"watch --profile"_s);
        row("connection", contentsOf(dataPath(u"sources/connection-version-1.json"_s)), u"--connect"_s);
        row("undo", contentsOf(dataPath(u"kubernetes/undo-version-1.json"_s)), u"apply --undo"_s);
        row("parameters", "{'blockSizes':[4,8]}"_ba.replace('\'', '"'), u"--params"_s);
        row("hosts", "n[1-4]\ngpu01\n", u"--nodes"_s);
        row("a page", "<!DOCTYPE html>\n<html></html>\n", u"web page"_s);
        row("a missing program", "bash: ibnetdiscover: command not found\n", u"error message"_s);
        row("a controller that is down", "slurm_load_partitions: Unable to contact slurm controller\n",
            u"error message"_s);
        row("ibhosts", "Ca\t: 0x0002c903000e0b72 ports 1 n1\nCa\t: 0x0002c903000e0b73 ports 1 n2\n", u"no cables"_s);
        row("ibstat", "CA 'mlx5_0'\n\tCA type: MT4123\n", u"ibnetdiscover"_s);
        row("nvidia-smi -L", "GPU 0: NVIDIA H100 (UUID: GPU-1234)\n", u"nvidia-smi -q"_s);
        row("kubectl", "NAME  STATUS  ROLES  AGE\nn1  Ready  <none>  5d\n", u"-o json"_s);
        row("slurmdbd.conf", "DbdHost=x\n", u"open slurm.conf"_s);
    }

    void aFileThatIsNoSourceSaysWhatItIs()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, advice);
        const Result<Fragment> result = tryImport(text);
        QCOMPARE(codesOf(result.findings), QStringList{u"misplaced-file"_s});
        VERIFY_CONTAINS(textOf(result.findings), advice);
    }

    void anOptionSaysWhereItsFileBelongs_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("advice");
        const auto row = [](const QString& line, const QString& advice) {
            QTest::newRow(qPrintable(line)) << line << advice;
        };
        row(u"validate DUMP"_s, u"inspect FILE"_s);
        row(u"export TREE --format=slurm-tree --params DUMP"_s, u"inspect FILE"_s);
        row(u"simulate TREE --workload SCRIPT"_s, u"place --script"_s);
        row(u"place TREE --script PROFILE"_s, u"watch --profile"_s);
        row(u"apply --undo PROFILE"_s, u"watch --profile"_s);
        row(u"watch --once --profile TREE"_s, u"inspect FILE"_s);
        row(u"inspect --connect PROFILE"_s, u"watch --profile"_s);
        row(u"inspect TREE --nodes @SINFO"_s, u"inspect FILE"_s);
    }

    void anOptionSaysWhereItsFileBelongs()
    {
        QFETCH(const QString, line);
        QFETCH(const QString, advice);
        QStringList words = line.split(u' ');
        words.replaceInStrings(u"DUMP"_s, dataPath(u"everyday/worn-uplinks-a.ibnetdiscover"_s))
            .replaceInStrings(u"TREE"_s, dataPath(u"everyday/eight.topology.conf"_s))
            .replaceInStrings(u"SINFO"_s, dataPath(u"everyday/unlisted-free-a.sinfo.txt"_s))
            .replaceInStrings(u"PROFILE"_s, dataPath(u"projects/profile-version-1.json"_s))
            .replaceInStrings(u"SCRIPT"_s, m_scratch.write(u"job"_s, "#!/bin/bash\n#SBATCH -N 4\n"));
        const ProgramRun run = runCli(words);
        QVERIFY(run.status > 0);
        VERIFY_CONTAINS(QString(run.errors + run.output).section(u'\n', 0, 0), advice);
    }

    void aFaultyTopologyFileIsNotSentElsewhere()
    {
        const ProgramRun run = runCli({u"validate"_s, m_scratch.write(u"tree"_s, "SwitchName=a Switches=b\n")});
        QCOMPARE(run.status, 1);
        QVERIFY(!run.output.contains(u"SOURCE"));
    }
};

const bool misplacedFilesRegistered = registerTest<MisplacedFilesTest>();

} // namespace rackwright::test

#include "misplacedfiles_test.moc"
