#include "core/planning/shares.h"
#include "tests/support/windowdriver.h"
#include "views/panels/joblist.h"
#include "views/panels/tablepanel.h"
#include "views/widgets/barlist.h"
#include "views/widgets/figurerow.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QLabel>
#include <QMenu>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QStackedWidget>
#include <QTableView>
#include <QTreeWidget>

namespace rackwright::test {

class OverviewTest : public QObject {
    Q_OBJECT

    static void checkSums(const ViewState& state)
    {
        const Topology& topology = state.cluster().topology;
        const Census& census = state.census();
        int nodes = 0;
        int gpus = 0;
        for (const Use use : allUses) {
            nodes += census.nodes(use);
            gpus += census.gpus(use);
        }
        QCOMPARE(nodes, topology.nodes.size());
        QCOMPARE(gpus, topology.gpuCount().value_or(0));
        for (const Holder holder : {Holder::Job, Holder::User, Holder::Account, Holder::Partition}) {
            int held = 0;
            for (const Share& share :
                 sharesOf({state.cluster(), state.scenario(), state.usage()}, holder, NodeSet::all(nodes).toList())) {
                held += share.amount;
            }
            QCOMPARE(held, census.amount(Use::InUse));
        }
    }

private Q_SLOTS:
    void figuresAddUpWhateverIsMarked()
    {
        WindowDriver driver;
        QRandomGenerator random(16);
        for (const bool isDemo : {true, false}) {
            isDemo ? driver.openDemo()
                   : driver.open({dataPath(u"kubernetes/nodes.json"_s), dataPath(u"kubernetes/pods.json"_s)});
            ViewState state;
            Scenario scenario = driver.state().scenario();
            const int count = driver.state().cluster().topology.nodes.size();
            for (int round = 0; round < 60; ++round) {
                state.setContents(driver.state().sharedCluster(), scenario);
                checkSums(state);
                scenario.markNodes({NodeId(random.bounded(count))}, reportFor(static_cast<NodeMark>(random.bounded(4))),
                                   count);
            }
        }
    }

    void blockedNodesAreWasteAndDrainingOnesCountOnce()
    {
        WindowDriver driver;
        Scratch scratch;
        driver.open(
            {scratch.write(u"topology.conf"_s, "BlockName=a Nodes=a[1-4]\nBlockName=b Nodes=b[1-4]\n"),
             scratch.write(u"nodes"_s, "a[1-2] alloc none\na[3-4] blocked none\nb1 down none\nb[2-4] idle none\n")});
        driver.state().setSegment(2);
        QCOMPARE(
            driver.find<FigureRow>(u"figures"_s).text(),
            u"Capacity: 8 nodes\nIn use: 2 nodes, 25%\nFree: 2 nodes\nStranded: 1 node\nDown: 1 node\nBlocked: 2 nodes"_s);
        driver.openDemo();
        const int used = driver.state().census().amount(Use::InUse);
        driver.state().select(driver.state().scenario().jobs[JobId(0)].nodes.front());
        driver.window().commands().drain->trigger();
        QCOMPARE(driver.state().census().amount(Use::InUse), used);
        QCOMPARE(driver.state().census().nodes(Use::Down), 6);
        const QAbstractItemModel* jobs = driver.window().workspace().jobs().model();
        QCOMPARE(jobs->match(jobs->index(0, 0), JobListModel::troubleRole, u"1 node draining"_s).size(), 1);
    }

    void workWithoutAListedJobIsNoWasteAndARefreshKeepsThePage()
    {
        WindowDriver driver;
        Scratch scratch;
        driver.open(
            {scratch.write(u"topology.conf"_s, "SwitchName=s Nodes=a[1-4]\n"),
             scratch.write(u"nodes"_s, "a1 drng fan\na2 allocated+reserved none\na3 resv none\na4 idle none\n")});
        QCOMPARE(driver.state().census().nodes(Use::InUse), 2);
        QCOMPARE(driver.state().census().nodes(Use::Reserved), 1);
        driver.state().select(GroupId(0));
        VERIFY_CONTAINS(driver.inspectorText(), u"No source names all the jobs");
        driver.window().commands().overview->trigger();
        driver.window().commands().refresh->trigger();
        driver.settle();
        QVERIFY(driver.window().commands().overview->isChecked());
    }

    void thePageAnswersAndLeadsToNodes()
    {
        WindowDriver driver;
        driver.openDemo();
        const Actions& commands = driver.window().commands();
        driver.clickButtonOf(commands.overview);
        QCOMPARE(driver.find<QLabel>(u"overviewHeadline"_s).text(),
                 u"60% of 2,304 GPUs are in use. 380 GPUs are stranded for jobs in segments of 16 nodes."_s);
        VERIFY_CONTAINS(driver.find<QAbstractButton>(u"In use"_s).accessibleDescription(), u"−132 GPUs since");
        QCOMPARE(driver.find<BarList>(u"shares"_s).item(0)->text(), u"foundation: 576 GPUs"_s);
        driver.find<QComboBox>(u"holder"_s).setCurrentIndex(static_cast<int>(Holder::Account));
        QCOMPARE(driver.find<BarList>(u"shares"_s).item(0)->text(), u"training: 736 GPUs"_s);
        QCOMPARE(driver.find<BarList>(u"queue"_s).item(0)->text(), u"pretrain-next: 160 nodes, starts in 10 h"_s);

        driver.click(driver.centreOf(driver.find<QAbstractButton>(u"Stranded"_s)));
        driver.settle();
        QVERIFY(commands.views[0]->isChecked());
        QCOMPARE(driver.state().selectedNodes().count(), 95);
        driver.press(Qt::ALT | Qt::Key_Left);
        QVERIFY(commands.overview->isChecked() && isNothing(driver.state().selection()));
        driver.press(Qt::ALT | Qt::Key_Right);
        QVERIFY(commands.views[0]->isChecked());
        QCOMPARE(driver.state().selectedNodes().count(), 95);
    }

    void thePaletteFindsCommandsAndThings()
    {
        WindowDriver driver;
        driver.openDemo();
        driver.press(Qt::CTRL | Qt::Key_K);
        driver.type(u"overv"_s);
        QCOMPARE(driver.find<QTreeWidget>(u"palette"_s).currentItem()->text(0), u"Overview"_s);
        driver.press(Qt::Key_Return);
        QVERIFY(driver.window().commands().overview->isChecked());
        driver.press(Qt::CTRL | Qt::Key_K);
        driver.type(u"protein"_s);
        driver.press(Qt::Key_Down);
        driver.press(Qt::Key_Return);
        QVERIFY(driver.state().selection() == Subject(driver.jobNamed(u"protein-fold"_s)));
        QVERIFY(driver.canvas().isVisible());
    }

    void aCableKnowsItsJobsAndCanFail()
    {
        WindowDriver driver;
        driver.openDemo();
        const NodeId host = driver.state().scenario().jobs[driver.jobNamed(u"serve-chat"_s)].nodes.front();
        const Plug cable = plugsOf(driver.state().cluster().topology, host).front();
        driver.state().reveal(cable);
        VERIFY_CONTAINS(driver.inspectorText(), u"Jobs that depend on it\n■ serve-chat");
        driver.state().select(cable.far.switchId());
        VERIFY_CONTAINS(driver.inspectorText(), u"Jobs that depend on it\n■ serve-chat");
        driver.state().select(cable);
        driver.window().commands().markDown->trigger();
        QCOMPARE(driver.state().usage().damage.failed, NodeList{host});
        driver.window().commands().clearMarks->trigger();
        QVERIFY(driver.state().scenario().outages.empty());
    }

    void aFullRackRefusesAndARightClickKeepsTheSelection()
    {
        WindowDriver driver;
        driver.openDemo();
        ViewState& state = driver.state();
        const RackRef full{
            state.cluster().racks.groupOfNode[state.scenario().jobs[driver.jobNamed(u"serve-chat"_s)].nodes.front()]};
        driver.window().workspace().jobs().choose(driver.jobNamed(u"distill-8b"_s));
        state.aimPreview(full);
        VERIFY_CONTAINS(driver.find<QLabel>(u"previewHeadline"_s).text(), u"has no room for distill-8b");
        state.commitPreview();
        QCOMPARE(driver.nodesOfJob(u"distill-8b"_s), QString());
        state.endPreview();

        NodeList both = state.nodesIn(RackRef{NodeGroupId(0)});
        std::ranges::copy(state.nodesIn(RackRef{NodeGroupId(1)}), std::back_inserter(both));
        state.select(both);
        const QPoint header =
            (driver.canvas().screenRectOf(RackRef{NodeGroupId(0)}).topLeft() + QPointF(8, 6)).toPoint();
        QContextMenuEvent click(QContextMenuEvent::Mouse, header, driver.canvas().mapToGlobal(header));
        QApplication::sendEvent(&driver.canvas(), &click);
        driver.find<QMenu>().close();
        QCOMPARE(state.selectedNodes().count(), 36);
    }

    void whatNoSourceGivesIsNotShownAsAFact()
    {
        WindowDriver driver;
        Scratch scratch;
        driver.open({scratch.write(u"topology.conf"_s, "SwitchName=a Nodes=a[1-4]\n")});
        QVERIFY(driver.window().commands().views[0]->isChecked());
        QVERIFY(driver.inspectorText().contains(QRegularExpression(u"Cables\\s+Unknown"_s)));
        VERIFY_CONTAINS(driver.find<QLabel>(u"largestJob"_s).text(), u"4 nodes");
        driver.window().commands().findings->setChecked(true);
        VERIFY_CONTAINS(driver.find<QLabel>(u"driftSummary"_s).text(), u"the cabling is unchecked");
        driver.window().commands().table->trigger();
        const QAbstractItemModel& table = *driver.find<QTableView>(u"table"_s).model();
        QCOMPARE(table.index(0, 1).data().toString(), u"assumed free"_s);
        QCOMPARE(driver.window().workspace().table().shown().cell(0, 1).toString(), u"assumed free"_s);
        driver.find<QComboBox>(u"tableKind"_s).setCurrentIndex(2);
        QCOMPARE(table.headerData(3, Qt::Horizontal).toString(), u"Nodes assumed idle"_s);
        QCOMPARE(driver.window().workspace().table().shown().columns[3].key, u"free"_s);
    }

    void onALaptopTheMapKeepsHalfTheWindow()
    {
        WindowDriver driver;
        driver.window().resize(1366, 700);
        driver.openDemo();
        driver.window().commands().findings->trigger();
        driver.window().commands().table->trigger();
        driver.settle();
        QVERIFY(!driver.window().commands().findings->isChecked());
        QVERIFY(driver.find<QStackedWidget>(u"drawer"_s).height() >= 110);
        QCOMPARE(driver.window().size(), QSize(1366, 700));
        driver.window().resize(1366, 768);
        QTest::qWait(100);
        QVERIFY2(driver.canvas().height() >= 384, qPrintable(QString::number(driver.canvas().height())));
        driver.press(Qt::CTRL | Qt::Key_B);
        driver.press(Qt::CTRL | Qt::Key_I);
        driver.settle();
        QCOMPARE(driver.canvas().width(), 1366);
        driver.window().resize(1366, 1000);
        QTRY_COMPARE(driver.canvas().height(), 500);
        QVERIFY(driver.find<QStackedWidget>(u"drawer"_s).height() > 250);
    }
};

const bool overviewRegistered = registerTest<OverviewTest>();

} // namespace rackwright::test

#include "overview_test.moc"
