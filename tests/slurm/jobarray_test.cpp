// This test needs a real slurmd: see "Large studies" in docs/simulation.md.
#include "tests/support/lab.h"
#include "tests/support/support.h"

#include <QFileInfo>
#include <QProcess>

#include <unistd.h>

namespace rackwright::test {

class JobArrayTest : public QObject {
    Q_OBJECT

    static QString outputOf(const QStringList& arguments)
    {
        QProcess shell;
        shell.start(u"sh"_s, arguments);
        shell.waitForFinished(280'000);
        return QString::fromUtf8(shell.exitCode() == 0 ? shell.readAllStandardOutput() : shell.readAllStandardError());
    }

private Q_SLOTS:
    void aRealArrayMergesToWhatALocalSweepGives()
    {
        if (geteuid() != 0 || !QFileInfo::exists(u"/usr/sbin/slurmd"_s)) {
            markSkipped(*this);
            QSKIP("This needs root, and Debian's slurmctld, slurmd and slurm-client");
        }
        Scratch scratch;
        const QString blocks =
            scratch.write(u"it's $(odd).conf"_s, "BlockName=a Nodes=n[01-18]\nBlockName=b Nodes=n[19-36]\n");
        const QString script = scratch.path(u"array.sh"_s);
        const QStringList sweep{u"sweep"_s,        blocks,     u"--racks=20,24"_s, u"--down-rate=0.02"_s,
                                u"--defragment"_s, u"--json"_s};
        QCOMPARE(
            runCli(sweep
                   + QStringList{u"--dir"_s, scratch.path(u"the cases"_s), u"--write-array"_s, script, u"--tasks=4"_s})
                .status,
            0);
        QCOMPARE(outputOf({QFileInfo(labPath()).path() + u"/slurm-array"_s, script}),
                 u"JobState=COMPLETED\n"_s.repeated(4));
        QCOMPARE(outputOf({script, u"--merge"_s, u"--json"_s}), runCli(sweep).output);
    }
};

const bool jobArrayRegistered = registerTest<JobArrayTest>();

} // namespace rackwright::test

#include "jobarray_test.moc"
