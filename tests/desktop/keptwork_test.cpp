#include "tests/support/windowdriver.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSemaphore>
#include <QTabBar>
#include <QTableWidget>
#include <QTimer>

namespace rackwright::test {

class KeptWorkTest : public QObject {
    Q_OBJECT

    static void correctRack(WindowDriver& driver, const QString& node, const QString& rack)
    {
        const Topology& topology = driver.state().cluster().topology;
        driver.state().select(topology.findNode(node));
        driver.window().commands().setRack->trigger();
        driver.find<QComboBox>(u"group"_s).setCurrentText(rack);
        driver.find<QDialog>().accept();
    }

    static QString rackOf(const Project& project, ScenarioId id, const QString& node)
    {
        const Topology& topology = project.cluster(id)->topology;
        return topology.racks[topology.nodes[topology.findNode(node)].rack].name;
    }

private Q_SLOTS:
    void twoWindowsKeepBothVersions()
    {
        Scratch scratch;
        const QString path = scratch.write(u"plan.rackwright"_s, writeProject(Project(generated(2))));
        WindowDriver first;
        first.open({path});
        first.duplicateScenario(u"Ann's"_s);
        WindowDriver second;
        second.open({path});
        second.duplicateScenario(u"Bo's"_s);
        first.save(path);

        QString told;
        QTimer answering; // the message has an event loop of its own
        connect(&answering, &QTimer::timeout, this, [&] {
            if (auto* box = second.window().findChild<QMessageBox*>()) {
                told = box->text();
                box->accept();
            }
        });
        answering.start(50);
        second.save(path);
        VERIFY_CONTAINS(told, u"plan-2.rackwright");
        QVERIFY(projectIn(contentsOf(path)).findScenario(u"Ann's"_s));
        QVERIFY(projectIn(contentsOf(scratch.path(u"plan-2.rackwright"_s))).findScenario(u"Bo's"_s));
        QCOMPARE(second.window().document().path(), scratch.path(u"plan-2.rackwright"_s));
    }

    void editsThatWaitStayInOrderAndInTheirScenario()
    {
        Scratch scratch;
        WindowDriver driver;
        driver.open({scratch.write(u"plan.rackwright"_s, writeProject(Project(generated(2))))});
        const auto gate = std::make_shared<QSemaphore>(); // stands in for the time that a large cluster takes
        driver.window().edits().edit(u"Slow"_s, [gate](Project&) { std::ignore = gate->tryAcquire(1, 20'000); });
        correctRack(driver, u"gb-r01-n01"_s, u"first"_s);
        correctRack(driver, u"gb-r01-n02"_s, u"second"_s);
        driver.window().commands().duplicateScenario->trigger();
        driver.find<QLineEdit>(u"scenarioName"_s).setText(u"Copy"_s);
        driver.find<QDialog>().accept();
        gate->release();
        driver.settle();
        const Project project = driver.window().document().project();
        QCOMPARE(project.scenario().title(), u"Copy"_s);
        for (const ScenarioId id : {realScenario, project.open()}) {
            QCOMPARE(rackOf(project, id, u"gb-r01-n01"_s), u"first"_s);
            QCOMPARE(rackOf(project, id, u"gb-r01-n02"_s), u"second"_s);
        }
    }

    void undoAndCancelTakeBackOnlyWhatTheyAreMeantFor()
    {
        Scratch scratch;
        WindowDriver driver;
        driver.open({scratch.write(u"plan.rackwright"_s, writeProject(Project(generated(2))))});
        correctRack(driver, u"gb-r01-n01"_s, u"first"_s);
        driver.settle();
        const auto gate = std::make_shared<QSemaphore>();
        driver.window().edits().edit(u"Slow"_s, [gate](Project&) { std::ignore = gate->tryAcquire(1, 20'000); });
        correctRack(driver, u"gb-r01-n02"_s, u"second"_s);
        correctRack(driver, u"gb-r01-n03"_s, u"third"_s);
        driver.window().commands().undo->trigger();
        driver.window().opener().cancel();
        gate->release();
        driver.settle();
        const Project project = driver.window().document().project();
        QCOMPARE(rackOf(project, {}, u"gb-r01-n01"_s), u"first"_s);
        QCOMPARE(rackOf(project, {}, u"gb-r01-n02"_s), u"second"_s);
        QCOMPARE(rackOf(project, {}, u"gb-r01-n03"_s), u"rack01"_s);
    }

    void theJobMixAndTheAdviceAreThereOnReopening()
    {
        const Scratch scratch;
        const auto openAdvisor = [](WindowDriver& driver) {
            driver.press(Qt::CTRL | Qt::Key_4);
            driver.find<QTabBar>(u"simulationTabs"_s).setCurrentIndex(4);
        };
        QString reasons;
        {
            WindowDriver driver;
            driver.openDemo();
            openAdvisor(driver);
            driver.find<QPushButton>(u"editMix"_s).click();
            driver.find<QTableWidget>(u"mix"_s).item(0, 2)->setText(u"77"_s);
            driver.confirm();
            driver.find<QPushButton>(u"sweep"_s).click();
            driver.settle();
            reasons = driver.find<QLabel>(u"reasons"_s).text();
            VERIFY_CONTAINS(reasons, u"over 3 seeds");
            driver.save(scratch.path(u"plan.rackwright"_s));
        }
        WindowDriver driver;
        driver.open({scratch.path(u"plan.rackwright"_s)});
        openAdvisor(driver);
        QCOMPARE(driver.find<QLabel>(u"reasons"_s).text(), reasons);
        VERIFY_CONTAINS(driver.find<QPlainTextEdit>(u"deployLines"_s).toPlainText(), u"BlockSizes=18");
        driver.find<QPushButton>(u"editMix"_s).click();
        QCOMPARE(driver.find<QTableWidget>(u"mix"_s).item(0, 2)->text(), u"77"_s);
    }
};

const bool keptWorkRegistered = registerTest<KeptWorkTest>();

} // namespace rackwright::test

#include "keptwork_test.moc"
