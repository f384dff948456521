#include "core/transport/exhaustion.h"
#include "core/transport/process.h"
#include "core/transport/writing.h"
#include "importers/live/store.h"
#include "tests/support/fulldisk.h"
#include "tests/support/support.h"

#include <QDir>

#include <unistd.h>

namespace rackwright::test {
namespace {

QStringList entriesOf(const QString& folder)
{
    return QDir(folder).entryList(QDir::Files | QDir::Hidden);
}

/// A shell script in which $0 is the command line and $1 a file.
ProgramRun runInShell(const QString& script, const QString& file = {})
{
    const ProgramOutput run =
        required(runToEnd({u"sh"_s, {u"-c"_s, script, helperPath(u"rackwright-cli"_s), file}}, {}).value);
    return {run.status, QString::fromUtf8(run.output), QString::fromUtf8(run.errors)};
}

} // namespace

class ExhaustionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { reportExhaustion(); }

    void aFullDiskLeavesTheOldFile_data()
    {
        QTest::addColumn<int>("size");
        QTest::newRow("within the write buffer") << 200;
        QTest::newRow("beyond it") << 200'000;
    }

    void aFullDiskLeavesTheOldFile()
    {
        QFETCH(const int, size);
        Scratch scratch;
        const QString path = scratch.write(u"plan"_s, "old");
        const QString large = scratch.write(u"large"_s, QByteArray(size, 'x'));
        std::optional<Finding> fault;
        QString copyFault;
        {
            const NearlyFullDisk disk(100);
            fault = writeAtomically(path, QByteArray(size, 'x'));
            copyFault = textOf(replaceFile(large, "new").findings);
        }
        VERIFY_CONTAINS(required(fault).text(), u"Nothing was changed");
        VERIFY_CONTAINS(required(fault).text(), qt_error_string(EFBIG));
        QVERIFY(!copyFault.isEmpty());
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(entriesOf(scratch.path({})), QStringList({u"large"_s, u"plan"_s}));
    }

    void aReadOnlyFolderLeavesTheOldFile()
    {
        constexpr uid_t nobody = 65'534;
        Scratch scratch;
        const QString path = scratch.write(u"plan"_s, "old");
        QFile::setPermissions(path, QFile::permissions(path) | QFile::WriteOther);
        QFile::setPermissions(scratch.path({}),
                              QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther);
        const bool wasRoot = geteuid() == 0 && seteuid(nobody) == 0; // root may write anywhere
        const std::optional<Finding> fault = writeAtomically(path, "new");
        QVERIFY(!wasRoot || seteuid(0) == 0);
        QFile::setPermissions(scratch.path({}), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        VERIFY_CONTAINS(required(fault).text(), u"is writable");
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(entriesOf(scratch.path({})), QStringList{u"plan"_s});
    }

    void aFullDiskKeepsTheSavedConnection()
    {
        const QString path = required(saveConnection({u"prod"_s, u"aws"_s, {{u"region"_s, u"us-west-2"_s}}}).value);
        Result<QString> again;
        {
            const NearlyFullDisk disk(10);
            again = saveConnection({u"prod"_s, u"aws"_s, {{u"region"_s, u"us-east-1"_s}}});
        }
        QCOMPARE(codesOf(again.findings), QStringList{u"write-failed"_s});
        QVERIFY(contentsOf(path).contains("us-west-2"));
        QCOMPARE(entriesOf(connectionFolder()), QStringList{u"prod.json"_s});
    }

    void anExportNeedsRoomForItselfAndItsBackup_data()
    {
        QTest::addColumn<int>("oldLeaves");
        QTest::addColumn<int>("newLeaves");
        QTest::newRow("the backup does not fit") << 200 << 1;
        QTest::newRow("the export does not fit") << 1 << 200;
    }

    void anExportNeedsRoomForItselfAndItsBackup()
    {
        QFETCH(const int, oldLeaves);
        QFETCH(const int, newLeaves);
        const auto confWith = [](int leaves) {
            QString text = u"SwitchName=top Switches=s[1-%1]\n"_s.arg(leaves);
            for (int leaf = 1; leaf <= leaves; ++leaf) {
                text += u"SwitchName=s%1 Nodes=n%1\n"_s.arg(leaf);
            }
            return text.toUtf8();
        };
        Scratch scratch;
        scratch.write(u"source"_s, confWith(newLeaves));
        const QString path = scratch.write(u"topology.conf"_s, confWith(oldLeaves));
        const ProgramRun run = runInShell(
            u"cd \"$1\"; ulimit -f 2; \"$0\" export source --format slurm-tree --max-drop 100 -o topology.conf"_s,
            scratch.path({}));
        VERIFY_CONTAINS(run.errors, u"Nothing was changed");
        QCOMPARE(run.status, 2);
        QCOMPARE(contentsOf(path), confWith(oldLeaves));
        QCOMPARE(entriesOf(scratch.path({})), QStringList({u"source"_s, u"topology.conf"_s}));
    }

    void tellsOfAFullStandardOutput()
    {
        const ProgramRun run = runInShell(u"\"$0\" hostlist expand n1 >/dev/full"_s);
        VERIFY_CONTAINS(run.errors, u"cannot write to standard output");
        QCOMPARE(run.status, 2);
    }

    void failsIfAResultCannotBeKept()
    {
        Scratch scratch;
        scratch.write(u"source"_s, "BlockName=a Nodes=n[1-4]\n");
        const auto run = [&scratch](const QString& line) {
            return runInShell(u"cd \"$1\"; "_s + line, scratch.path({}));
        };
        QCOMPARE(run(u"\"$0\" watch source --format csv -o out --once >/dev/full"_s).status, 2);
        QCOMPARE(run(u"\"$0\" watch source --format csv -o out --once"_s).status, 0);
        const ProgramRun sweep = run(u"ulimit -f 0; \"$0\" sweep source --until 1d --dir runs"_s);
        QCOMPARE(sweep.status, 2);
        VERIFY_CONTAINS(sweep.output, u"BlockSizes=");
        QCOMPARE(run(u"echo n1 >list; \"$0\" inspect source --nodes @list -o list"_s).status, 2);
        QCOMPARE(contentsOf(scratch.path(u"list"_s)), "n1\n");
    }

    void refusesAnEndlessPipe()
    {
        const ProgramRun run = runInShell(u"yes | \"$0\" inspect -"_s);
        VERIFY_CONTAINS(run.errors, u"larger than the limit of 1 GiB");
        QCOMPARE(run.status, 2);
    }

    void tellsOfAWantOfMemory()
    {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("Sanitizers need more address space than any useful limit leaves.");
#endif
        Scratch scratch;
        const QString path = scratch.write(u"large"_s, "SwitchName=s Nodes=n1\n");
        QVERIFY(QFile::resize(path, 1000 << 20));
        for (const QString& command : {u"inspect"_s, u"validate"_s}) {
            const ProgramRun run = runInShell(u"ulimit -v 800000; \"$0\" %1 \"$1\""_s.arg(command), path);
            VERIFY_CONTAINS(run.errors, u"there is not enough memory");
            QCOMPARE(run.status, 2);
        }
    }
};

const bool exhaustionRegistered = registerTest<ExhaustionTest>();

} // namespace rackwright::test

#include "exhaustion_test.moc"
