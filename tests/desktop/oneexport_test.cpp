#include "app/engine/load/loader.h"
#include "app/engine/publish/formats.h"
#include "tests/support/kubelab.h"
#include "tests/support/windowdriver.h"

#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace rackwright::test {

class OneExportTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    /// The lab's 36 nodes, with a what-if open that has only one of their two racks.
    QString projectWithWhatIf()
    {
        const QString tree =
            m_scratch.write(u"tree"_s, "SwitchName=a Nodes=r1-n[01-18]\nSwitchName=b Nodes=r2-n[01-18]\n");
        const QString blocks =
            m_scratch.write(u"blocks"_s, "BlockName=a Nodes=r1-n[01-18]\nBlockName=b Nodes=r2-n[01-18]\n");
        Project project = required(loadProject({{tree, blocks}}).value);
        project.duplicate({}, u"Half"_s);
        project.edit({}, {EditKind::Removed, expanded(u"r2-n[01-18]"_s)});
        return m_scratch.write(u"plan.rackwright"_s, writeProject(project));
    }

    static void openDialog(WindowDriver& driver, const QString& source, const QString& format, const QString& path)
    {
        driver.open({source});
        driver.window().commands().exportTopology->trigger();
        auto& formats = driver.find<QComboBox>(u"format"_s);
        formats.setCurrentIndex(
            static_cast<int>(std::ranges::find(exporters(), QStringView(format), &Exporter::id) - exporters().begin()));
        driver.find<QLineEdit>(u"path"_s).setText(path);
    }

private Q_SLOTS:
    void theDialogExportApplyAndWatchAgree_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QString>("kept");
        const QByteArray blocks = "BlockName=a Nodes=r1-n[01-18]\nBlockName=b Nodes=r2-n[01-17]\nBlockSizes=9,36\n";
        QTest::newRow("a site's block sizes") << u"slurm-block"_s << blocks << u"BlockSizes=9,36"_s;
        QTest::newRow("labels") << u"k8s-labels"_s << QByteArray() << u"own/leaf"_s;
    }

    void theDialogExportApplyAndWatchAgree()
    {
        QFETCH(const QString, format);
        QFETCH(const QByteArray, before);
        QFETCH(const QString, kept);
        const bool isForKubernetes = before.isEmpty();
        const auto target = [&](const QString& face) {
            return isForKubernetes ? m_scratch.path(face + u".yaml"_s) : m_scratch.write(face, before);
        };
        const QString project = projectWithWhatIf();
        const QStringList order = QStringList{project, u"--format"_s, format}
                                  + (isForKubernetes ? QStringList{u"--fabric-keys=own/leaf"_s} : QStringList());

        const QString exported = target(u"export"_s);
        QCOMPARE(runCli(QStringList{u"export"_s, u"-o"_s, exported} + order).status, 0);
        const QByteArray text = contentsOf(exported);
        VERIFY_CONTAINS(QString::fromUtf8(text), kept);
        QCOMPARE(imported(text).topology.nodes.size(), 36);

        const QString watched = target(u"watch"_s);
        QCOMPARE(runCli(QStringList{u"watch"_s, u"--once"_s, u"-o"_s, watched} + order).status, 0);
        QCOMPARE(contentsOf(watched), text);

        const QString saved = target(u"dialog"_s);
        WindowDriver driver;
        openDialog(driver, project, format, saved);
        if (isForKubernetes) {
            QTest::keyClicks(&driver.find<QLineEdit>(u"fabricKeys"_s), u"own/leaf"_s);
        }
        driver.confirm();
        QCOMPARE(contentsOf(saved), text);

        if (isForKubernetes) {
            KubeLab lab;
            if (!lab.absence().isEmpty()) {
                QSKIP(qPrintable(u"apply was left out. "_s + lab.absence()));
            }
            const ProgramRun applied =
                runCli(QStringList{u"apply"_s, u"--yes"_s, u"--force-conflicts"_s, u"--kubeconfig"_s, lab.kubeconfig(),
                                   u"--save-undo"_s, m_scratch.path(u"undo"_s)}
                       + order);
            QVERIFY2(applied.status == 0, qPrintable(applied.errors));
            const QString labels = u"get nodes -o custom-columns=N:.metadata.name,L:.metadata.labels"_s;
            const QByteArray afterApply = lab.kubectl(labels);
            QCOMPARE(afterApply.count("own/leaf"), 36);
            lab.kubectl(u"apply --server-side --force-conflicts -f -"_s, text);
            QCOMPARE(lab.kubectl(labels), afterApply);
        }
    }

    void theDialogRefusesWhatTheCommandsRefuse()
    {
        const QString source = m_scratch.write(u"one"_s, "BlockName=a Nodes=n[1-4]\n");
        const QByteArray before = "BlockName=a Nodes=n[1-4]\nBlockName=b Nodes=n[5-8]\n";
        const QString path = m_scratch.write(u"two"_s, before);
        for (const QStringList& command : {QStringList{u"export"_s}, QStringList{u"watch"_s, u"--once"_s}}) {
            const ProgramRun run = runCli(command + QStringList{source, u"--format=slurm-block"_s, u"-o"_s, path});
            QCOMPARE(run.status, 1);
            VERIFY_CONTAINS(run.output + run.errors, u"4 of 8 nodes would lose their place");
        }
        WindowDriver driver;
        openDialog(driver, source, u"slurm-block"_s, path);
        auto& acceptance = driver.find<QAbstractButton>(u"acceptLoss"_s);
        QVERIFY(!driver.find<QPushButton>(u"mainButton"_s).isEnabled());
        QCOMPARE(contentsOf(path), before);
        acceptance.click();
        driver.confirm();
        QCOMPARE(imported(contentsOf(path)).topology.nodes.size(), 4);
    }

    void theDialogSaysWhenItExportsAWhatIf()
    {
        WindowDriver driver;
        const QString path = m_scratch.path(u"half.conf"_s);
        openDialog(driver, projectWithWhatIf(), u"slurm-tree"_s, path);
        QVERIFY(!driver.window().findChild<QLabel*>(u"whatIf"_s)->isVisible());
        QTest::keyClick(&driver.find<QComboBox>(u"scenario"_s), Qt::Key_Down);
        VERIFY_CONTAINS(driver.find<QLabel>(u"whatIf"_s).text(), u"not the real cluster");
        driver.confirm();
        QCOMPARE(imported(contentsOf(path)).topology.nodes.size(), 18);
    }
};

const bool oneExportRegistered = registerTest<OneExportTest>();

} // namespace rackwright::test

#include "oneexport_test.moc"
