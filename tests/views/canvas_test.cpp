#include "tests/support/windowdriver.h"
#include "views/cards/cardcanvas.h"
#include "views/panels/description.h"
#include "views/panels/joblist.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLabel>
#include <QTextBrowser>
#include <QWheelEvent>
#include <QWindow>

namespace rackwright::test {

class CanvasTest : public QObject {
    Q_OBJECT

    static void addViews()
    {
        QTest::addColumn<int>("view");
        QTest::newRow("racks") << 0;
        QTest::newRow("domains") << 1;
        QTest::newRow("fabric") << 2;
    }

    static void showDemo(WindowDriver& driver, int view)
    {
        driver.openDemo();
        driver.clickButtonOf(driver.window().commands().views.at(view));
    }

private Q_SLOTS:
    void everyNodeHasAPlaceOfItsOwnInItsColour_data() { addViews(); }
    void everyNodeHasAPlaceOfItsOwnInItsColour()
    {
        QFETCH(const int, view);
        WindowDriver driver;
        showDemo(driver, view);
        const QImage picture = driver.canvas().grab().toImage();
        for (const NodeId node : driver.state().cluster().topology.nodes.ids()) {
            const QRectF cell = driver.canvas().screenRectOf(node);
            QVERIFY(driver.canvas().hitTest(cell.center()).item == Subject(node));
            const QPointF plain(cell.left() + 2, cell.center().y() - 1); // clear of marks and labels
            QCOMPARE(picture.pixel(plain.toPoint()), driver.state().looks().ofNode[node].fill);
        }
    }

    void zoomsAtTheCursorPansAndFits_data() { addViews(); }
    void zoomsAtTheCursorPansAndFits()
    {
        QFETCH(const int, view);
        WindowDriver driver;
        showDemo(driver, view);
        Canvas& canvas = driver.canvas();
        const Camera fitted = canvas.camera();
        const QPointF cursor(300, 250);
        QWheelEvent wheel(cursor, canvas.mapToGlobal(cursor), {}, {0, 960}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&canvas, &wheel);
        QVERIFY(canvas.camera().scaleX > 5 * fitted.scaleX);
        QCOMPARE(canvas.camera().toScreen(fitted.toScene(cursor)).toPoint(), cursor.toPoint());

        const QPoint start = canvas.mapTo(&driver.window(), cursor.toPoint());
        driver.drag(start, {{start + QPoint(60, 40)}});
        QCOMPARE(canvas.camera().toScreen(fitted.toScene(cursor)).toPoint(), QPoint(360, 290));
        driver.press(Qt::CTRL | Qt::Key_0);
        QCOMPARE(canvas.camera().offset, fitted.offset);
    }

    void hoverAndSelectionShowFactsWithTheirSource()
    {
        WindowDriver driver;
        driver.open({dataPath(u"field/healthy.ibnetdiscover"_s)});
        const NodeId node = driver.state().cluster().topology.findNode(u"gb-r2-n07");
        QTest::mouseMove(driver.window().windowHandle(), driver.positionOf(node));
        VERIFY_CONTAINS(driver.find<QLabel>(u"hoverCard"_s).text(), u"gb-r2-n07");
        VERIFY_CONTAINS(driver.find<QLabel>(u"hoverCard"_s).text(), u"(inferred)");

        driver.click(driver.positionOf(node));
        driver.clickButtonOf(driver.window().commands().views[2]);
        const QString facts = driver.find<QTextBrowser>().toPlainText();
        VERIFY_CONTAINS(facts, u"leaf-r2-2 port 7, 4xHDR");
        VERIFY_CONTAINS(facts, u"From healthy.ibnetdiscover (ibnetdiscover dump, ");
        VERIFY_CONTAINS(facts, u"Inferred: these nodes share leaf switches");

        driver.click(driver.positionOf(NodeId(0)), Qt::ControlModifier);
        VERIFY_CONTAINS(driver.find<QTextBrowser>().toPlainText(), u"at most 3 switches, meeting at spine");
    }

    void sortsDomainsByRoom()
    {
        WindowDriver driver;
        showDemo(driver, 1);
        driver.find<QComboBox>(u"domainOrder"_s).setCurrentIndex(1);
        std::vector<int> room;
        for (const Card& card : dynamic_cast<CardCanvas&>(driver.canvas()).cardLayout().cards) {
            room.push_back(driver.state().usage().tally(driver.state().nodesIn(DomainRef{card.group})).free);
        }
        QCOMPARE(room.size(), 32U);
        QCOMPARE(room.front(), 18);
        QVERIFY(std::ranges::is_sorted(room, std::greater()));
    }

    void namesStayText()
    {
        WindowDriver driver;
        driver.openDemo();
        const QAbstractItemModelTester tester(driver.window().workspace().jobs().model());
        const QString name = u"<b>x</b> &amp; <img src=y>"_s;
        driver.window().document().editScenario(name, [&](Scenario& scenario) { scenario.jobs[JobId(0)].name = name; });
        driver.state().select(JobId(0));
        VERIFY_CONTAINS(driver.find<QTextBrowser>().toPlainText(), name);
        QTextDocument tooltip;
        tooltip.setHtml(driver.window().commands().undo->toolTip());
        VERIFY_CONTAINS(tooltip.toPlainText(), name);
    }
};

const bool canvasRegistered = registerTest<CanvasTest>();

} // namespace rackwright::test

#include "canvas_test.moc"
