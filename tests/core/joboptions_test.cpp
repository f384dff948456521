#include "core/base/shellwords.h"
#include "core/cluster/ledger.h"
#include "core/planning/planning.h"
#include "tests/support/support.h"

#include <QRandomGenerator>

namespace rackwright::test {

class JobOptionsTest : public QObject {
    Q_OBJECT

    /// Each group sets one thing, in one of several spellings. The first word of a pair is what printing must keep.
    static QList<QList<std::pair<QString, QString>>> groups()
    {
        const auto same = [](const QString& word) { return std::pair(word, word); };
        return {
            {same(u"--gres=gpu:h100:4"_s),
             same(u"--gres=gpu:4,nvme:1"_s),
             same(u"--gres=gpu:a:1,gpu:b:2"_s),
             same(u"--gpus-per-node=gb200:2"_s),
             {u"--gres=gpu:1g.10gb:1"_s, u"--gres gpu:1g.10gb"_s},
             same(u"--gres=gpu:4090:2"_s),
             same(u"--gres=bandwidth:4G"_s)},
            {same(u"--gpus-per-task=a100:1"_s), same(u"--gpus-per-task=a:1,b:1"_s)},
            {same(u"--switches=2@10:00"_s), {u"--switches=1@1-0"_s, u"--switches 1@1-0"_s}, same(u"--switches=3"_s)},
            {same(u"--segment=2"_s)},
            {same(u"--exclusive=topo"_s), same(u"--exclusive=user"_s), same(u"--exclusive"_s)},
            {same(u"--constraint='[a&b]|c'"_s), same(u"-C ib"_s)},
            {same(u"--mem 8G"_s), same(u"--mem-per-gpu=1G"_s)},
            {same(u"--comment='it'\"'\"'s $x; --pods 2'"_s), same(u"--comment ''"_s)},
            {same(u"-t 1:30:00"_s), same(u"--time=2-12"_s)},
            {same(u"--contiguous"_s), same(u"-O"_s), same(u"--future-option=7"_s)},
            {same(u"-A lab"_s), same(u"--account=lab"_s)},
            {{u"--exclude='gb-r01-n[01-02]'"_s, u"-x gb-r01-n01,gb-r01-n02"_s}},
        };
    }

private Q_SLOTS:
    void optionsSurviveParsingResizingAndPrinting()
    {
        const Cluster cluster(generated(2).topology);
        for (quint32 seed = 0; seed < 500; ++seed) {
            QRandomGenerator random(seed);
            QStringList typed{u"-N 4"_s};
            QStringList kept;
            for (const auto& group : groups()) {
                if (random.bounded(2) == 0) {
                    const auto& [printed, given] = group[random.bounded(countOf(group))];
                    typed.insert(random.bounded(countOf(typed) + 1), given);
                    kept.push_back(printed);
                }
            }
            if (random.bounded(3) == 0) {
                kept.push_back(u"train.sh --pods 2 'a b'"_s);
                typed = QStringList{u"sbatch"_s} + typed + kept.last(1);
            }
            const QString text = typed.join(u' ');
            Scenario scenario;
            const JobId id = scenario.jobs.add({.name = u"job"_s, .options = JobOptions::parse(text)});
            const JobOptions& options = scenario.jobs[id].options;
            QCOMPARE(options.text(), text);
            QVERIFY2(options.slurm() != nullptr, qPrintable(text));
            QVERIFY2(requestOf(toJobFlags(*options.slurm())) == *options.slurm(), qPrintable(text));

            const Job resized = required(resizeJob(cluster, scenario, id, 8).value);
            JobRequest expected = *options.slurm();
            expected.nodes = 8;
            QVERIFY2(requestOf(resized.options.text()) == expected, qPrintable(text));
            for (const QString& line : {resized.options.text(), sbatchLine(cluster, resized)}) {
                for (const QString& option : std::as_const(kept)) {
                    VERIFY_CONTAINS(line + u' ', u' ' + option + u' ');
                }
            }
        }
    }

    void aGangIsKnownByItsOptionsInAnyOrder()
    {
        const JobOptions options = JobOptions::parse(u"--tolerate '*' --pods 2"_s);
        QVERIFY(options.gang() != nullptr);
        QCOMPARE(options.gang()->pods, 2);
        QVERIFY(*JobOptions::parse(JobOptions(*options.gang()).text()).gang() == *options.gang());
        QVERIFY(JobOptions::parse(u"-N 2 --wrap 'run --pods 2'"_s).slurm() != nullptr);
        const JobOptions faulty = JobOptions::parse(u"-N many"_s);
        QVERIFY(faulty.slurm() == nullptr && faulty.gang() == nullptr);
        VERIFY_CONTAINS(faulty.fault(), u"whole number");
    }

    void aReportedJobKeepsWhatSlurmStates()
    {
        const Fragment shown = imported(
            "JobId=7 JobName=a UserId=ann(1) GroupId=g(1) Priority=4294901757 Account=lab QOS=high JobState=PENDING "
            "TimeLimit=1-00:00:00 Partition=p NumNodes=2 Features=ib Switches=1@00:05:00 TresPerNode=gres/gpu:h100:4\n");
        const Job& job = *shown.scenario.jobs.begin();
        QCOMPARE(job.priority, 4'294'901'757);
        QCOMPARE(
            sbatchLine(Cluster(generated(1).topology), job),
            u"sbatch -N 2 --gres=gpu:h100:4 --switches=1@00:05:00 --partition=p --job-name=a --time=1-00:00:00 --constraint=ib --qos=high --account=lab --exclusive job.sh"_s);
    }

    void theLedgerHoldsResourcesForATime()
    {
        const Cluster cluster(generated(1).topology);
        const QDateTime start = QDateTime::fromSecsSinceEpoch(1'800'000'000);
        Scenario scenario{.busy = {NodeId(3)}};
        scenario.jobs.add({.options = JobOptions::parse(u"-N 1 -t 60"_s), .nodes = {NodeId(0)}, .started = start});
        scenario.jobs.add({.options = JobOptions::parse(u"--pods 1"_s),
                           .nodes = {NodeId(1)},
                           .holdings = {{NodeId(1), {1, 1, 500, 1024}}}});
        const Ledger now(cluster, scenario, start.addSecs(3599));
        const Table<NodeId, Resources> held = now.held();
        QCOMPARE((QList{held[NodeId(0)].gpus, held[NodeId(1)].gpus, held[NodeId(2)].gpus, held[NodeId(3)].gpus}),
                 (QList<qint64>{4, 1, 0, 4}));
        QCOMPARE(held[NodeId(1)].milliCpus, 500);
        QCOMPARE(now.podRoom().free[NodeId(1)].gpus, 3);
        QCOMPARE(now.occupancy().busy.count(), 3);
        QCOMPARE(Ledger(cluster, scenario, start.addSecs(3600)).occupancy().busy.count(), 2);
    }
};

const bool jobOptionsRegistered = registerTest<JobOptionsTest>();

} // namespace rackwright::test

#include "joboptions_test.moc"
