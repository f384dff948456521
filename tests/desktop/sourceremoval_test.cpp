#include "tests/support/windowdriver.h"

#include <QMenu>

namespace rackwright::test {

class SourceRemovalTest : public QObject {
    Q_OBJECT

    static void removeFromMenu(WindowDriver& driver, int source)
    {
        QMenu& menu = *driver.window().commands().removeSource;
        Q_EMIT menu.aboutToShow();
        menu.actions().at(source)->trigger();
        driver.settle();
    }

    static QString summaryOf(const ViewState& state)
    {
        const Topology& topology = state.cluster().topology;
        return u"%1 sources, %2 racks, %3 domains, %4 switches, %5 cables, %6 jobs: "_s.arg(topology.sources.size())
                   .arg(topology.racks.size())
                   .arg(topology.domains.size())
                   .arg(topology.switchCount())
                   .arg(topology.linkCount())
                   .arg(state.scenario().jobs.size())
               + topology.hostList(NodeSet::all(topology.nodes.size()).toList());
    }

private Q_SLOTS:
    void forgetsWhatTheRemovedSourceCaused()
    {
        Scratch scratch;
        WindowDriver driver;
        driver.open({scratch.write(u"tree.conf"_s, "SwitchName=s Nodes=n1\n"),
                     scratch.write(u"racks.csv"_s, "host,rack\nn1,a\nn2,a\n")});
        const Document& document = driver.window().document();
        QCOMPARE(codesOf(document.project().sourceFindings()), QStringList{u"only-in-inventory"_s});
        removeFromMenu(driver, 0);
        QCOMPARE(codesOf(document.project().sourceFindings()), QStringList());
        VERIFY_CONTAINS(driver.window().windowTitle(), u"racks.csv");
    }

    void leavesWhatTheOtherSourceAloneGives_data()
    {
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<int>("removed");
        const QString dump = u"field/healthy.ibnetdiscover"_s;
        const QString nodes = u"kubernetes/nodes.json"_s;
        QTest::newRow("the dump") << QStringList{dump, nodes} << 0;
        QTest::newRow("Kubernetes's nodes") << QStringList{dump, nodes} << 1;
        QTest::newRow("its pods") << QStringList{nodes, u"kubernetes/pods.json"_s} << 1;
        QTest::newRow("a dump of the same fabric") << QStringList{u"field/faulty.ibnetdiscover"_s, dump} << 0;
        QTest::newRow("a topology.conf") << QStringList{u"field/placeholder-blocks.topology.conf"_s, dump} << 0;
        QTest::newRow("a name map") << QStringList{u"field/unnamed-hcas.ibnetdiscover"_s,
                                                   u"field/name-map-applied.node-name-map"_s}
                                    << 1;
    }
    void leavesWhatTheOtherSourceAloneGives()
    {
        QFETCH(const QStringList, files);
        QFETCH(const int, removed);
        WindowDriver driver;
        driver.open({dataPath(files[1 - removed])});
        const QString alone = summaryOf(driver.state());
        driver.open({dataPath(files[0]), dataPath(files[1])});
        const QString both = summaryOf(driver.state());
        removeFromMenu(driver, removed);
        QCOMPARE(summaryOf(driver.state()), alone);
        QCOMPARE(imported(writeProject(driver.window().document().project())).topology.sources.size(), 1);
        QVERIFY(!driver.window().commands().removeSource->isEnabled());
        driver.window().commands().undo->trigger();
        QCOMPARE(summaryOf(driver.state()), both);
    }

    void everyScenarioLosesItAndJobsOnItsHostsWait()
    {
        WindowDriver driver;
        driver.openDemo();
        driver.window().opener().add({{dataPath(u"field/placeholder-blocks.topology.conf"_s)}});
        driver.settle();
        const int added = driver.state().cluster().topology.nodes.size() - 576;
        driver.duplicateScenario(u"Other"_s);
        removeFromMenu(driver, 0);
        const Project& project = driver.window().document().project();
        for (const ScenarioId id : project.scenarioIds()) {
            QCOMPARE(project.cluster(id)->topology.nodes.size(), added);
            QVERIFY(project.cluster(id)->topology.racks.empty());
            QVERIFY(std::ranges::none_of(project.scenario(id).jobs, &Job::isPlaced));
        }
    }
};

const bool sourceRemovalRegistered = registerTest<SourceRemovalTest>();

} // namespace rackwright::test

#include "sourceremoval_test.moc"
