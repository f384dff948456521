#include "core/faults/checks.h"
#include "core/transport/triggers.h"
#include "tests/support/support.h"
#include "tests/support/webserver.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QRandomGenerator>
#include <QSaveFile>
#include <QThread>

#include <atomic>
#include <csignal>

namespace rackwright::test {
namespace {

QByteArray blocksOf(int count, int size = 4)
{
    QString text;
    for (int block = 0; block < count; ++block) {
        text += u"BlockName=b%1 Nodes=r%1n[1-%2]\n"_s.arg(block).arg(size);
    }
    return text.toUtf8();
}

/// A running `watch`, whose log is read a line at a time.
class RunningWatch {
public:
    explicit RunningWatch(const QStringList& arguments)
    {
        m_process.start(QCoreApplication::applicationDirPath() + u"/rackwright-cli"_s, arguments);
    }
    ~RunningWatch()
    {
        m_process.kill();
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(RunningWatch)

    /// Empty if none comes in time.
    QJsonObject nextRun(int milliseconds = 30'000)
    {
        return m_process.canReadLine() || m_process.waitForReadyRead(milliseconds)
                   ? QJsonDocument::fromJson(m_process.readLine()).object()
                   : QJsonObject();
    }
    void trigger() { ::kill(static_cast<pid_t>(m_process.processId()), SIGHUP); }
    int end()
    {
        m_process.terminate();
        return m_process.waitForFinished() && m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode()
                                                                                             : -1;
    }

private:
    QProcess m_process;
};

} // namespace

class WatchTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    QString m_source;
    QString m_output;

    [[nodiscard]] QStringList arguments(const QString& more) const
    {
        return QStringList{u"watch"_s, m_source, u"--format=slurm-block"_s, u"-o"_s, m_output, u"--json"_s}
               + QProcess::splitCommand(more);
    }
    [[nodiscard]] QString once(const QString& more = {}) const
    {
        return runCli(arguments(u"--once "_s + more)).json()[u"result"].toString();
    }
    void setSource(const QByteArray& text) { m_source = m_scratch->write(u"source.conf"_s, text); }

private Q_SLOTS:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        m_output = m_scratch->path(u"topology.conf"_s);
        setSource(blocksOf(20));
    }

    void triggersAreJoinedButNotForEver()
    {
        using std::chrono::milliseconds;
        const Coalescer::Clock::time_point start;
        Coalescer triggers(milliseconds(50), milliseconds(600));
        QList<int> runs;
        for (int tick = 0; tick < 200; ++tick) {
            if (triggers.isDue(start + milliseconds(10 * tick))) {
                runs.push_back(triggers.take());
            }
            if (tick < 150) {
                triggers.trigger(start + milliseconds(10 * tick));
            }
        }
        QCOMPARE(runs, (QList<int>{60, 60, 30}));
    }

    void aBurstOfTriggersGivesOneRun()
    {
        RunningWatch watch(arguments(u"--interval 0 --quiet-time 1.5"_s));
        QCOMPARE(watch.nextRun()[u"result"].toString(), u"published"_s);
        for (int count = 0; count < 100; ++count) {
            watch.trigger();
            QThread::msleep(2);
        }
        const QJsonObject run = watch.nextRun();
        QCOMPARE(run[u"result"].toString(), u"unchanged"_s);
        QVERIFY(run[u"triggers"].toInt() > 1); // the system joins signals that are pending together
        QVERIFY(watch.nextRun(2000).isEmpty());
        QCOMPARE(watch.end(), 0);
    }

    void aSteadyStreamCannotStarveIt()
    {
        RunningWatch watch(arguments(u"--interval 0 --quiet-time 3600 --max-wait 0.3"_s));
        int runs = 0;
        QVERIFY(!watch.nextRun().isEmpty());
        for (int count = 0; count < 1500 && runs < 3; ++count) {
            watch.trigger();
            runs += watch.nextRun(20).isEmpty() ? 0 : 1;
        }
        QCOMPARE(runs, 3);
    }

    void aChangedSourceOrATouchedFileIsATrigger()
    {
        RunningWatch watch(arguments(u"--interval 0 --quiet-time 0.3 --trigger-file "_s + m_scratch->path(u"touch"_s)));
        QVERIFY(!watch.nextRun().isEmpty());
        setSource(blocksOf(21));
        QCOMPARE(watch.nextRun()[u"nodes"].toInt(), 84);
        QVERIFY(contentsOf(m_output).contains("r20n[1-4]"));
        m_scratch->write(u"touch"_s, {});
        QCOMPARE(watch.nextRun()[u"result"].toString(), u"unchanged"_s);
    }

    void writesAndRunsTheCommandOnlyOnARealChange()
    {
        const QString mark = m_scratch->path(u"ran"_s);
        const QString command = u"--exec \"touch %1\""_s.arg(mark);
        QCOMPARE(once(command), u"published"_s);
        QVERIFY(QFile::remove(mark));
        const QByteArray commented = "# by hand\n" + contentsOf(m_output);
        m_scratch->write(u"topology.conf"_s, commented);
        QCOMPARE(once(command), u"unchanged"_s);
        QCOMPARE(contentsOf(m_output), commented);
        QVERIFY(!QFile::exists(mark));
    }

    void adoptsAFileWithItsBlockSizesAndBacksItUpOnce()
    {
        const QByteArray own = "# ours\n" + blocksOf(20) + "BlockSizes=4,8,32\n";
        m_scratch->write(u"topology.conf"_s, own);
        QCOMPARE(once(), u"unchanged"_s);
        for (const int blocks : {21, 22}) {
            setSource(blocksOf(blocks));
            QCOMPARE(once(), u"published"_s);
        }
        QVERIFY(contentsOf(m_output).endsWith("BlockSizes=4,8,32\n"));
        QCOMPARE(contentsOf(m_output + u".1.bak"_s), own);
        QVERIFY(!QFile::exists(m_output + u".2.bak"_s));
    }

    void aTableChangesWithAnyCell()
    {
        m_output = m_scratch->path(u"nodes.csv"_s);
        QCOMPARE(once(u"--format=csv"_s), u"published"_s);
        QCOMPARE(once(u"--format=csv"_s), u"unchanged"_s);
        m_source = m_scratch->write(u"renamed.conf"_s, blocksOf(20).replace("=b", "=c"));
        QCOMPARE(once(u"--format=csv"_s), u"published"_s);
    }

    void itsOwnFilesReplaceNoOther()
    {
        for (const QString& words : QStringList{u"--metrics "_s + m_output, u"--state "_s + m_source,
                                                u"--state "_s + m_scratch->write(u"notes"_s, "mine")}) {
            QCOMPARE(runCli(arguments(u"--once "_s + words)).status, 2);
        }
    }

    void aFailedCommandIsRunAgain()
    {
        QCOMPARE(once(u"--exec false"_s), u"command-failed"_s);
        QCOMPARE(once(u"--exec true"_s), u"published"_s);
        QCOMPARE(once(u"--exec false"_s), u"unchanged"_s);
    }

    void aSourceThatFailsOrShrinksLeavesTheFileAlone()
    {
        QCOMPARE(once(), u"published"_s);
        const QByteArray good = contentsOf(m_output);
        QFile::remove(m_source);
        QCOMPARE(once(), u"source-failed"_s);
        setSource({});
        QCOMPARE(once(), u"source-failed"_s);
        setSource(blocksOf(17));
        const ProgramRun shrunk = runCli(arguments(u"--once"_s));
        QCOMPARE(shrunk.status, 1);
        VERIFY_CONTAINS(shrunk.json()[u"detail"].toString(), u"12 of 80 nodes");
        QCOMPARE(contentsOf(m_output), good);
        QCOMPARE(once(u"--max-drop 15"_s), u"published"_s);
    }

    void killedAtAnyMomentItLeavesAWholeFile()
    {
        const std::array sources{blocksOf(400, 18), blocksOf(400, 17)};
        QList<QByteArray> whole;
        for (const QByteArray& source : sources) {
            setSource(source);
            QCOMPARE(once(), u"published"_s);
            whole.push_back(contentsOf(m_output));
        }
        QRandomGenerator random(3);
        for (int round = 0; round < 40; ++round) {
            setSource(sources.at(contentsOf(m_output) == whole[0] ? 1 : 0));
            {
                const RunningWatch watch(arguments({}));
                QThread::usleep(random.bounded(150'000));
            }
            QVERIFY(whole.contains(contentsOf(m_output)));
        }
        QVERIFY(u"published unchanged"_s.split(u' ').contains(once())); // no lock is left in the way
    }

    void writesItsStatusForPrometheus()
    {
        const QString metrics = m_scratch->path(u"watch.prom"_s);
        setSource(blocksOf(2, 18));
        const QString jobs = m_scratch->write(
            u"squeue.txt"_s,
            "JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)\n1 gpu train ana R 1:00 9 r0n[1-9]\n");
        QCOMPARE(once(jobs + u" --metrics "_s + metrics), u"published"_s);
        for (const char* line : {"watch_ok{@} 1", "watch_runs_total{@,result=\"published\"} 1", "nodes{@} 36",
                                 "occupancy_ratio{@} 0.25", "stranded_nodes{@} 11"}) {
            VERIFY_CONTAINS(QString::fromUtf8(contentsOf(metrics)),
                            u"\nrackwright_%1\n"_s.arg(QString::fromLatin1(line).replace(u'@', u"watch=\"watch\""_s)));
        }
        QFile::remove(m_source);
        QCOMPARE(once(u"--metrics "_s + metrics), u"source-failed"_s);
        QVERIFY(contentsOf(metrics).contains("\nrackwright_watch_ok{watch=\"watch\"} 0\n"));
        QVERIFY(!contentsOf(metrics).contains("success_timestamp_seconds{watch=\"watch\"} 0\n"));
    }

    void twoWatchesShareNoSeries()
    {
        setSource(blocksOf(2, 18));
        QSet<QByteArray> seen;
        for (const QString& name : {u"tree.prom"_s, u"block.prom"_s}) {
            std::ignore = once(u"--metrics "_s + m_scratch->path(name));
            for (const QByteArray& line : contentsOf(m_scratch->path(name)).trimmed().split('\n')) {
                const QByteArray series = line.left(line.lastIndexOf(' '));
                QVERIFY2(line.startsWith('#') || !seen.contains(series), line.constData());
                seen.insert(series);
            }
        }
        QVERIFY(seen.contains("rackwright_nodes{watch=\"tree\"}")
                && seen.contains("rackwright_nodes{watch=\"block\"}"));
    }

    void theTimesOfAnEarlierReleaseAreCarriedOn()
    {
        const QString metrics = m_scratch->write(
            u"old.prom"_s, "# HELP rackwright_watch_ok\nrackwright_watch_last_success_timestamp_seconds 1700000000\n");
        QFile::remove(m_source);
        QCOMPARE(once(u"--metrics "_s + metrics), u"source-failed"_s);
        QVERIFY(contentsOf(metrics).contains("success_timestamp_seconds{watch=\"old\"} 1700000000\n"));
    }

    void acceptedFindingsAreNotCounted()
    {
        const QString metrics = m_scratch->path(u"watch.prom"_s);
        const Cluster cluster(imported(blocksOf(20) + "BlockName=short Nodes=s[1-2]\n").topology);
        const auto warningsWith = [&](const Records& records) {
            setSource(projectText(cluster.topology, {}, records));
            return runCli(arguments(u"--once --metrics "_s + metrics)).json()[u"warnings"].toInt(-1);
        };
        Records records;
        QVERIFY(warningsWith(records) > 0);
        for (const Finding& finding : checkTopology(cluster.topology, cluster.hierarchy)) {
            records.accepted.push_back({finding.key()});
        }
        QCOMPARE(warningsWith(records), 0);
        QVERIFY(contentsOf(metrics).contains(",severity=\"warning\"} 0\n"));
    }

    void aFailedApplyKeepsTheEarlierUndoFile()
    {
        std::atomic<bool> refuses = false;
        const WebServer server([&refuses](const WebRequest& request) -> WebAnswer {
            if (request.method == "GET") {
                return {404, "{}"};
            }
            return refuses && request.item(u"dryRun"_s).isEmpty() ? WebAnswer{422, "{}"} : WebAnswer{200, request.body};
        });
        const QString config = m_scratch->write(
            u"kubeconfig"_s, u"{current-context: c, contexts: [{name: c, context: {cluster: c}}], "
                             "clusters: [{name: c, cluster: {server: '%1', certificate-authority: '%2'}}]}"_s
                                 .arg(server.address(), testCertificateFile())
                                 .toUtf8());
        const QString state = m_scratch->path(u"state"_s);
        const auto apply = [&](const QString& name) {
            return runCli({u"watch"_s, m_source, u"--format=kai"_s, u"--name"_s, name, u"--apply"_s, u"--once"_s,
                           u"--kubeconfig"_s, config, u"--state"_s, state})
                .output;
        };
        const QString first = apply(u"first"_s);
        VERIFY_CONTAINS(first, u" published ");
        refuses = true;
        const QString second = apply(u"second"_s);
        VERIFY_CONTAINS(second, u"the first 0 of 1 changes");
        QVERIFY(contentsOf(state + u".undo.json"_s).contains("first"));
        refuses = false;
        const QString third = apply(u"third"_s);
        VERIFY_CONTAINS(third, u" published ");
        QVERIFY(contentsOf(state + u".undo.json"_s).contains("third"));
        QVERIFY(!QFile::exists(state + u".undo.json.new"_s));
    }

    void followsTheFrozenProfileOfVersion1()
    {
        const QByteArray frozen = contentsOf(dataPath(u"projects/profile-version-1.json"_s));
        const auto follow = [this](const QByteArray& profile) {
            return runCli({u"watch"_s, u"--once"_s, u"--profile"_s, m_scratch->write(u"profile.json"_s, profile)});
        };
        const ProgramRun run = follow(frozen);
        QVERIFY2(run.status == 0, qPrintable(run.output + run.errors));
        QVERIFY(contentsOf(m_output).endsWith("BlockSizes=4,16\n"));
        VERIFY_CONTAINS(run.output, u"ran true");
        const ProgramRun misspelt = follow(QByteArray(frozen).replace("max_drop_percent", "max_drop"));
        QCOMPARE(misspelt.status, 2);
        VERIFY_CONTAINS(misspelt.errors, u"max_drop");
    }
};

const bool watchRegistered = registerTest<WatchTest>();

} // namespace rackwright::test

#include "watch_test.moc"
