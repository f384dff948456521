#include "importers/live/store.h"
#include "tests/support/services.h"
#include "tests/support/windowdriver.h"
#include "views/widgets/findinglist.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QRadioButton>
#include <QScrollArea>
#include <QToolButton>

namespace rackwright::test {

class ConnectTest : public QObject {
    Q_OBJECT

    static void awaitStatus(WindowDriver& driver, const QString& words)
    {
        WindowDriver::waitUntil([&] { return driver.find<QLabel>(u"status"_s).text().contains(words); });
    }

private Q_SLOTS:
    void theDialogIsAsHighAsItsForm()
    {
        WindowDriver driver;
        driver.window().commands().connect->trigger();
        auto& kind = driver.find<QComboBox>(u"kind"_s);
        const auto& scroller = driver.find<QScrollArea>();
        for (const QString& source : {u"slurm"_s, u"aws"_s, u"slurm"_s}) {
            kind.setCurrentIndex(kind.findData(source));
            QTRY_VERIFY(std::abs(scroller.viewport()->height() - scroller.widget()->sizeHint().height()) < 30);
        }
    }

    void theNoteOnSeveralFabricsNamesTheMenu()
    {
        WindowDriver driver;
        driver.open({dataPath(u"field/compute-and-storage.ibnetdiscover"_s)});
        const QString findings = textOf(driver.window().document().project().findings());
        VERIFY_CONTAINS(findings, u"on several fabrics");
        VERIFY_CONTAINS(findings, u"use Choose the fabric");
        QVERIFY(!findings.contains(u'%'));
    }

    void testsTrustsConnectsAndGoesStale()
    {
        MockService service(u"nmx"_s);
        WindowDriver driver;
        driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_K);
        driver.find<QComboBox>(u"kind"_s).setCurrentText(u"NMX"_s);
        QVERIFY(!driver.find<QPushButton>(u"test"_s).isEnabled());
        awaitStatus(driver, u"Address is needed"_s);
        driver.find<QLineEdit>(u"address"_s).setText(service.server.address());
        driver.find<QLineEdit>(u"user"_s).setText(u"viewer"_s);
        driver.find<QLineEdit>(u"secret"_s).setText(service.connection.secret);
        driver.find<QLineEdit>(u"name"_s).setText(u"hall <b>1"_s);
        driver.find<QPushButton>(u"test"_s).click();
        driver.find<QPushButton>(u"trust"_s).click();

        service.inject({200, {}, {}, WebAnswer::Manner::Stalled}, 1, 0);
        driver.find<QPushButton>(u"test"_s).click();
        WindowDriver::waitUntil([&] { return !service.server.requests().isEmpty(); });
        driver.find<QPushButton>(u"stop"_s).click();
        driver.find<QPushButton>(u"test"_s).click();
        awaitStatus(driver, u"It works, and gives 4 nodes, 2"_s);
        driver.confirm();
        WindowDriver::waitUntil([&] { return driver.state().cluster().topology.domains.size() == 2; });
        QCOMPARE(savedConnections().at(0).settings[u"fingerprint"_s].size(), 64);
        QVERIFY(!writeProject(driver.window().document().project()).contains(serviceSecret));

        service.inject({403}, 100, 0);
        driver.window().commands().sources->setChecked(true);
        driver.find<QToolButton>(u"refresh0"_s).click();
        VERIFY_CONTAINS(driver.find<QMessageBox>().text(), u"hall <b>1: the service refuses");
        QCOMPARE(driver.state().cluster().topology.domains.size(), 2);
        QCOMPARE(codesOf(driver.window().workspace().findings().findings()), QStringList{u"stale-source"_s});
        QVERIFY(removeConnection(u"hall <b>1"_s));
    }

    void aProjectsConnectionIsShownBeforeItIsUsed()
    {
        MockService service(u"crusoe"_s);
        const QString project =
            service.home.write(u"p.rackwright"_s, writeProject(required(loadProject(service.request()).value)));
        const qsizetype asked = service.server.requests().size();
        WindowDriver driver;
        driver.open({project});
        driver.window().commands().refresh->trigger();
        QCOMPARE(driver.find<QLineEdit>(u"endpoint"_s).text(), service.server.address());
        QCOMPARE(service.server.requests().size(), asked);
        driver.confirm();
        WindowDriver::waitUntil([&] { return driver.window().document().history().count() == 1; });
        QCOMPARE(driver.state().cluster().topology.sources.size(), 1);
    }

    void asksWhichColumnIsWhich()
    {
        Scratch scratch;
        WindowDriver driver;
        driver.window().opener().open({{scratch.write(u"t.csv"_s, "Machine,Bay,Slot\nn1,A,1\nn2,A,2\nn3,B,1\n")}});
        QCOMPARE(driver.find<QComboBox>(u"host"_s).currentText(), u"Machine"_s);
        QCOMPARE(driver.find<QComboBox>(u"rack"_s).currentText(), u"Bay"_s);
        QCOMPARE(driver.find<QComboBox>(u"unit"_s).currentText(), u"Slot"_s);
        VERIFY_CONTAINS(driver.find<QLabel>(u"outcome"_s).text(), u"3 nodes in 2 racks");
        driver.confirm();
        WindowDriver::waitUntil([&] { return driver.state().cluster().topology.racks.size() == 2; });
    }

    void choosesTheFabric()
    {
        WindowDriver driver;
        driver.open({dataPath(u"field/compute-and-storage.ibnetdiscover"_s)});
        driver.window().commands().chooseFabric->trigger();
        VERIFY_CONTAINS(driver.find<QRadioButton>(u"fabric0"_s).text(), u"now spine1");
        for (QRadioButton* row : driver.window().findChildren<QRadioButton*>()) {
            if (row->text().contains(u"1 switch,")) {
                row->click();
            }
        }
        driver.confirm();
        QCOMPARE(leavesOf(driver.state().cluster()).size(), 1);
    }
};

const bool connectRegistered = registerTest<ConnectTest>();

} // namespace rackwright::test

#include "connect_test.moc"
