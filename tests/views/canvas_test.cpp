#include "tests/support/windowdriver.h"
#include "views/canvas/cardcanvas.h"
#include "views/panels/joblist.h"
#include "views/state/description.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLabel>
#include <QRegularExpression>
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

    static QStringList labelsOf(const Drawing& drawing)
    {
        const Scratch scratch;
        const QString path = scratch.path(u"view.svg"_s);
        const QString svg = !saveDrawing(drawing, path).value ? QString() : QString::fromUtf8(contentsOf(path));
        QStringList labels;
        for (const QRegularExpressionMatch& match : QRegularExpression(u">([^<>]+)</text>"_s).globalMatch(svg)) {
            labels.push_back(match.captured(1));
        }
        return labels;
    }

private Q_SLOTS:
    void everyNodeHasAPlaceOfItsOwnInItsColour_data() { addViews(); }
    void everyNodeHasAPlaceOfItsOwnInItsColour()
    {
        QFETCH(const int, view);
        WindowDriver driver;
        showDemo(driver, view);
        const QImage picture = driver.canvas().grab().toImage();
        int unmarked = 0;
        int matches = 0;
        for (const NodeId node : driver.state().cluster().topology.nodes.ids()) {
            const QRectF cell = driver.canvas().screenRectOf(node);
            QVERIFY(driver.canvas().hitTest(cell.center()).item == Subject(node));
            const QPointF plain(cell.left() + 1.5, cell.bottom() - 4);
            if (const NodeLook& look = driver.state().looks().ofNode[node]; look.mark == Mark::None) {
                matches += picture.pixel(plain.toPoint()) == look.fill ? 1 : 0;
                ++unmarked;
            }
        }
        QCOMPARE(unmarked, 475);
        QVERIFY2(matches > 0.9 * unmarked, qPrintable(QString::number(matches))); // the rest have a job's name there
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
        const QString facts = driver.inspectorText();
        VERIFY_CONTAINS(facts, u"leaf-r2-2 port 7, 4xHDR");
        VERIFY_CONTAINS(facts, u"From healthy.ibnetdiscover (ibnetdiscover dump, ");
        VERIFY_CONTAINS(facts, u"Inferred: these nodes share leaf switches");

        driver.click(driver.positionOf(NodeId(0)), Qt::ControlModifier);
        VERIFY_CONTAINS(driver.inspectorText(), u"at most 3 switches, meeting at spine");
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

    void racksNameTheirJobsAndFromNearATraysHardware()
    {
        WindowDriver driver;
        driver.window().resize(1366, 768);
        showDemo(driver, 0);
        QVERIFY(labelsOf(driver.canvas().drawing()).contains(u"405b"));
        QVERIFY(labelsOf(driver.canvas().overallDrawing({400, 300})).contains(u"01"));
        const NodeId host = driver.state().scenario().jobs[driver.jobNamed(u"serve-chat"_s)].nodes[3];
        driver.canvas().zoomAt(driver.canvas().screenRectOf(host).center(), 1000);
        driver.canvas().panBy(driver.canvas().rect().center() - driver.canvas().screenRectOf(host).center());
        QVERIFY(driver.canvas().screenRectOf(host).width() > 0.85 * driver.canvas().width());
        const QString labels = labelsOf(driver.canvas().drawing()).join(u'|');
        for (const QString& label :
             {u"rack14"_s, u"gb-r14-n04"_s, u"serve-chat (inference)"_s, u"4 of 4 GPUs in use"_s}) {
            VERIFY_CONTAINS(labels, label);
        }
    }

    void theDeepestZoomOfTheFabricStillShowsSomething()
    {
        WindowDriver driver;
        showDemo(driver, 2);
        Canvas& canvas = driver.canvas();
        for (int y = 60; y < canvas.height() - 60; y += 37) {
            canvas.fit();
            for (int notch = 0; notch < 30; ++notch) {
                canvas.zoomAt(QPointF(canvas.width() * 0.4, y), 1.25);
            }
            bool showsSomething = false;
            for (int point = 0; point < 40 * 40; ++point) {
                const auto [row, column] = std::div(point, 40);
                showsSomething =
                    showsSomething
                    || !isNothing(canvas.hitTest(QPointF(column * canvas.width(), row * canvas.height()) / 39).item);
            }
            QVERIFY2(showsSomething, qPrintable(QString::number(y)));
        }
        canvas.fit();
        canvas.zoomAt(canvas.screenRectOf(SwitchId(0)).center(), 100);
        QVERIFY(labelsOf(canvas.drawing()).contains(u"12")); // a port
    }

    void savedPicturesHaveATitle()
    {
        WindowDriver driver;
        showDemo(driver, 1);
        QCOMPARE(labelsOf(driver.window().reports().viewDrawing()).value(0), u"NVLink domains"_s);
        const QStringList chart = labelsOf(driver.window().reports().chartDrawing());
        QCOMPARE(chart.value(0), u"Jobs that still fit"_s);
        VERIFY_CONTAINS(chart.value(1), u"Demo cluster, scenario Base");
    }

    void jobsKeepTheirSwatchesWhileAFindingIsPainted()
    {
        WindowDriver driver;
        showDemo(driver, 0);
        driver.state().setColouring(Colouring::Job);
        const QImage before = driver.window().workspace().jobs().grab().toImage();
        driver.state().setMarkings({{Marking::Tone::Fault, u"fault"_s, {u"gb-r32-n01"_s}}});
        QCOMPARE(driver.window().workspace().jobs().grab().toImage(), before);
    }

    void namesStayText()
    {
        WindowDriver driver;
        driver.openDemo();
        const QAbstractItemModelTester tester(driver.window().workspace().jobs().model());
        const QString name = u"<b>x</b> &amp; <img src=y>"_s;
        driver.window().document().editScenario(name, [&](Scenario& scenario) { scenario.jobs[JobId(0)].name = name; });
        driver.state().select(JobId(0));
        VERIFY_CONTAINS(driver.inspectorText(), name);
        QTextDocument tooltip;
        tooltip.setHtml(driver.window().commands().undo->toolTip());
        VERIFY_CONTAINS(tooltip.toPlainText(), name);
    }
};

const bool canvasRegistered = registerTest<CanvasTest>();

} // namespace rackwright::test

#include "canvas_test.moc"
