// These tests need a real slurmctld: see "Evidence" in docs/slurm.md.

#include "app/engine/load/demo.h"
#include "app/engine/load/loader.h"
#include "core/cluster/ledger.h"
#include "exporters/writing/exporter.h"
#include "tests/support/lab.h"
#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace rackwright::test {

class ControllerTest : public QObject {
    Q_OBJECT

    static QString allNodesOf(const Topology& topology)
    {
        return topology.hostList(NodeSet::all(topology.nodes.size()).toList());
    }

    static Fragment sourceNamed(const QString& name)
    {
        if (name == u"demo") {
            return makeDemo();
        }
        if (name == u"uneven pods") {
            Fragment fragment = generated(20);
            restrictToNodes(fragment, expanded(u"gb-r[01-05,09-20]-n[01-18],gb-r06-n[01-17]"_s));
            return fragment;
        }
        return imported(contentsOf(dataPath(name)));
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (labRelease(u"sid"_s).isEmpty()) {
            markSkipped(*this);
            QSKIP("There is no real Slurm to ask. As root, run: installer/bootstrap test-slurm");
        }
    }

    void loadsEveryKindOfExport_data()
    {
        QTest::addColumn<QString>("suite");
        QTest::addColumn<QString>("release");
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("variant");
        const QString dump = u"field/faulty.ibnetdiscover"_s;
        const QString model = u"models/halls.yaml"_s;
        const QList<QStringList> exports{{u"demo"_s, u"slurm-block"_s, u"plain"_s},
                                         {u"demo"_s, u"slurm-tree"_s, u"plain"_s},
                                         {u"demo"_s, u"slurm-yaml"_s, u"plain"_s},
                                         {u"demo"_s, u"slurm-block"_s, u"named"_s},
                                         {u"demo"_s, u"slurm-tree"_s, u"trimmed"_s},
                                         {u"demo"_s, u"slurm-yaml"_s, u"partitions"_s},
                                         {u"uneven pods"_s, u"slurm-block"_s, u"plain"_s},
                                         {u"uneven pods"_s, u"slurm-block"_s, u"topograph"_s},
                                         {dump, u"slurm-tree"_s, u"plain"_s},
                                         {dump, u"slurm-block"_s, u"inferred"_s},
                                         {model, u"slurm-tree"_s, u"plain"_s},
                                         {model, u"slurm-block"_s, u"plain"_s},
                                         {model, u"slurm-yaml"_s, u"topograph"_s},
                                         {u"slurm/ring-and-torus.yaml"_s, u"slurm-yaml"_s, u"plain"_s}};
        for (const QString& suite : QStringList{u"sid"_s, u"trixie"_s} + releaseNames()) {
            const QString release = labRelease(suite);
            for (const QStringList& each : releaseFromName(release) ? exports : QList<QStringList>()) {
                QTest::newRow(qPrintable(release + u' ' + each.join(u' ')))
                    << suite << release << each[0] << each[1] << each[2];
            }
        }
    }

    void loadsEveryKindOfExport()
    {
        QFETCH(const QString, suite);
        QFETCH(const QString, release);
        QFETCH(const QString, source);
        QFETCH(const QString, format);
        QFETCH(const QString, variant);
        ExportOptions options{.blocks = {.acceptInferred = variant == u"inferred"},
                              .layout = variant == u"topograph" ? Layout::Topograph : Layout::Fabric,
                              .release = releaseFromName(release),
                              .trimmedTiers = variant == u"trimmed" ? 1 : 0};
        if (variant == u"named") {
            options.blocks.naming = {uR"(-r(\d+)-)"_s, u"rack${1}"_s};
        } else if (variant == u"partitions") {
            options.topologies = {{u"train"_s, Plugin::Block, expanded(u"gb-r[01-12]-n[01-18]"_s)},
                                  {u"serve"_s, Plugin::Tree, expanded(u"gb-r[13-32]-n[01-18]"_s)},
                                  {.name = u"rest"_s, .plugin = Plugin::Flat, .isDefault = true}};
        }
        const Cluster cluster(sourceNamed(source).topology);
        const Exporter& exporter = *findExporter(format);
        const Artifact artifact = makeArtifact(exporter, cluster, options, {});
        QVERIFY2(!artifact.isRefused() || options.release < latestRelease, qPrintable(textOf(artifact.findings)));

        // Even a refusal is put to Slurm, to show that it was needed.
        Scratch scratch;
        const QString file = scratch.write(exporter.usualFileName.toString(), artifact.text);
        const QJsonDocument answer = QJsonDocument::fromJson(
            askLab({u"check"_s, u"--suite"_s, suite, file, u"--nodes"_s, allNodesOf(cluster.topology)}));
        QCOMPARE(answer[u"verdict"].toString(), verdictKey(artifact.verdict));
        if (source == u"demo" && variant == u"plain") {
            QCOMPARE(answer[u"messages"].toArray(), QJsonArray());
        }
    }

    void previewsWhatTheLiveControllerThenDoes_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("job");
        QTest::newRow("block") << u"slurm-block"_s << u"-N 32 --segment=8"_s;
        QTest::newRow("block, by GPUs") << u"slurm-block"_s << u"--gpus=160 --gpus-per-node=4"_s;
        QTest::newRow("tree") << u"slurm-tree"_s << u"-N 40"_s;
        QTest::newRow("yaml, default") << u"slurm-yaml"_s << u"-N 12"_s;
        QTest::newRow("yaml, partition") << u"slurm-yaml"_s << u"-N 30 -p wide"_s;
    }

    void previewsWhatTheLiveControllerThenDoes()
    {
        QFETCH(const QString, format);
        QFETCH(const QString, job);
        const Exporter& exporter = *findExporter(format);
        const Cluster designed(generated(16).topology);
        Scratch scratch;
        const QString file =
            scratch.write(exporter.usualFileName.toString(), makeArtifact(exporter, designed, {}, {}).text);
        const QString work =
            u"salloc -Q --no-shell -J first -N 25; salloc -Q --no-shell -J second -N 7 --exclusive=topo; "
            "scontrol update NodeName=gb-r03-n05 State=DRAIN Reason=fan; "_s;
        const QStringList cluster{u"--nodes"_s,
                                  allNodesOf(designed.topology),
                                  u"--set"_s,
                                  u"GresTypes=gpu"_s,
                                  u"--set"_s,
                                  u"NodeName=DEFAULT Gres=gpu:4"_s,
                                  u"--set"_s,
                                  u"PartitionName=wide Nodes=gb-r[02-12]-n[01-18] OverSubscribe=EXCLUSIVE"_s
                                      + (exporter.uses.topologies ? u" Topology=fabric"_s : QString())};
        // This ssh leads to the lab's controller, which has only its own loopback.
        const MockPrograms programs(
            scratch,
            {{u"ssh"_s, u"exec '%1' run '%2' \"%3$(cat)\" '%4'"_s.arg(labPath(), file, work, cluster.join(u"' '"))}});
        const Result<Fragment> loaded = loadSources({{u"slurm://lab"_s}});
        const Fragment live = required(loaded.value, textOf(loaded.findings));
        const Cluster seen(live.topology);
        QCOMPARE(live.scenario.jobs.size(), 2);
        QCOMPARE(seen.topology.gpuCount(), 1152);
        QCOMPARE(seen.topology.hostList(live.scenario.down), u"gb-r03-n05"_s);

        const QByteArray given = askLab(
            QStringList{u"run"_s, file, work + u"salloc -Q -I --no-shell -J new %1; squeue -h -n new -o %N"_s.arg(job)}
            + cluster);
        const NodeList previewed = seen.scheduler->choose(requestOf(job), occupancyOf(seen, live.scenario));
        QVERIFY(!previewed.empty());
        QCOMPARE(seen.topology.namesOf(previewed), expanded(QString::fromUtf8(given)));
    }
};

const bool controllerRegistered = registerTest<ControllerTest>();

} // namespace rackwright::test

#include "controller_test.moc"
