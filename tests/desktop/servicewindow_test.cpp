#include "tests/support/windowdriver.h"
#include "views/panels/servicenotice.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace rackwright::test {

class ServiceWindowTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    QString inventory() { return m_scratch.write(u"hosts.csv"_s, "Name,Rack\nn[1-8],A\nlogin[1-2],A\nufm1,B\n"); }

private Q_SLOTS:
    void oneClickLeavesThemOutAndTheDialogBringsSomeBack()
    {
        WindowDriver driver;
        driver.open({inventory()});
        driver.find<QPushButton>(u"leaveOutServices"_s).click();
        driver.settle();
        QCOMPARE(driver.state().cluster().topology.nodes.size(), 8);
        QVERIFY(!driver.window().workspace().pane().services().isVisible());

        driver.window().commands().serviceHosts->trigger();
        driver.find<QTreeWidget>(u"serviceHosts"_s).topLevelItem(0)->child(0)->setCheckState(0, Qt::Unchecked);
        driver.confirm();
        driver.settle();
        QCOMPARE(driver.state().cluster().topology.leftOut, (QStringList{u"login2"_s, u"ufm1"_s}));

        driver.window().commands().undo->trigger();
        driver.settle();
        QCOMPARE(driver.state().cluster().topology.nodes.size(), 8);
    }

    void nodesAtOneHeightCanEachBeChosen()
    {
        WindowDriver driver;
        driver.open({m_scratch.write(u"faces.csv"_s, "Name,Rack,U,Face\nf1,A,20,Front\nf2,A,20,Rear\n")});
        for (const NodeId node : {NodeId(0), NodeId(1)}) {
            driver.click(driver.positionOf(node));
            QCOMPARE(driver.state().selectedNodes().toList(), NodeList{node});
        }
    }

    void aTemplateNamesTheRacks()
    {
        WindowDriver driver;
        driver.open({m_scratch.write(u"tree"_s, "SwitchName=s Nodes=n[1-8]\n")});
        driver.window().commands().groupByName->trigger();
        auto& names = driver.find<QLineEdit>(u"groupNames"_s);
        names.window()->findChild<QComboBox*>()->setEditText(u"n{group/4}"_s);
        names.setText(u"Hall2-{group}"_s);
        driver.confirm();
        driver.settle();
        QCOMPARE(driver.state().cluster().topology.racks[RackId(1)].name, u"Hall2-2"_s);
    }
};

const bool serviceWindowRegistered = registerTest<ServiceWindowTest>();

} // namespace rackwright::test

#include "servicewindow_test.moc"
