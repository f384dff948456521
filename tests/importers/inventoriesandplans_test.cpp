#include "core/base/hostlist.h"
#include "tests/support/support.h"

namespace rackwright::test {

class InventoriesAndPlansTest : public QObject {
    Q_OBJECT

    static QString allHosts(const Topology& topology)
    {
        return topology.hostList(NodeSet::all(topology.nodes.size()).toList());
    }

private Q_SLOTS:
    void onlyServersAreHosts_data()
    {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QString>("hosts");
        QTest::newRow("roles that no list has")
            << "n1,A,Server,\nx1,A,Leak detector,\nx2,A,Other,\nx3,A,PoE Splitter,\n"_ba << u"n1"_s;
        QTest::newRow("every kind of host")
            << "n1,A,blade,\nn2,A,Login,\nn3,A,Storage,\nn4,A,HPC,\nn5,A,gpu_node,\nn6,A,GB200 tray,\nx1,A,blade chassis,\nx2,A,Storage array,\n"_ba
            << u"n[1-6]"_s;
        QTest::newRow("no role names a host") << "n1,A,Physics,\nn2,A,Chemistry,\nx1,A,Camera,\n"_ba << u"n[1-2]"_s;
        QTest::newRow("the model tells")
            << "n1,A,Server,\nn2,A,Physics,PowerEdge R750\nx1,A,,Busplug 30amp\nn3,A,,R750\nx2,A,,PDU\n"_ba
            << u"n[1-3]"_s;
        QTest::newRow("a cluster's name for a role")
            << "n1,A,Servidor,\nn2,A,blue,Nutanix NX\nn3,A,red,VxRail E560\nx1,A,blue,X440\n"_ba << u"n[1-3]"_s;
        QTest::newRow("no names")
            << "n1,A,Server,\nUnnamed device,A,Server,\n{17},A,Server,\nTBD,B,Server,\nDell R750 (42),B,Server,\n"_ba
            << u"n1"_s;
    }

    void onlyServersAreHosts()
    {
        QFETCH(const QByteArray, rows);
        QFETCH(const QString, hosts);
        const Result<Fragment> result = tryImport("Name,Rack,Role,Type\n" + rows);
        QCOMPARE(allHosts(required(result.value).topology), hosts);
        QCOMPARE(std::ranges::count(result.findings, Severity::Warning, &Finding::severity), 0);
    }

    void aHostOfAnUnknownRoleIsPlacedIfTheClusterHasIt()
    {
        Scratch scratch;
        const QString tree = scratch.write(u"tree"_s, "SwitchName=s Nodes=n[1-2]\n");
        const QString table =
            scratch.write(u"table"_s, "Name,Rack,Role,U\nn1,A,Server,1\nn2,B,Physics,7\nx,B,Physics,9\n");
        for (const QStringList& sources : {QStringList{tree, table}, QStringList{table, tree}}) {
            const Topology topology = required(loadSources({sources}).value).topology;
            QCOMPARE(allHosts(topology), u"n[1-2]"_s);
            const Node& node = topology.nodes[topology.findNode(u"n2")];
            QCOMPARE(topology.racks[node.rack].name, u"B"_s);
            QCOMPARE(node.rackUnit, 7);
            QCOMPARE(topology.racks[node.rack].fittings.size(), 1U);
        }
    }

    void onlyRealOverlapsAreWarnedOf_data()
    {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<bool>("overlaps");
        QTest::newRow("opposite faces") << "a,R,20,2,Front\nb,R,21,2,Rear\n"_ba << false;
        QTest::newRow("one face") << "a,R,20,2,Front\nb,R,21,2,front\n"_ba << true;
        QTest::newRow("half heights") << "a,R,20.0,0.5,\nb,R,20.5,0.5,\n"_ba << false;
        QTest::newRow("half positions alone") << "a,R,20.0,,\nb,R,20.5,,\nc,R,21,,\n"_ba << false;
        QTest::newRow("one and a half units") << "a,R,20,1.5,\nb,R,21.5,1.5,\n"_ba << false;
        QTest::newRow("a whole unit over a half") << "a,R,20,1,\nb,R,20.5,0.5,\n"_ba << true;
        QTest::newRow("one position") << "a,R,20,,\nb,R,20,,\n"_ba << true;
    }

    void onlyRealOverlapsAreWarnedOf()
    {
        QFETCH(const QByteArray, rows);
        QFETCH(const bool, overlaps);
        QCOMPARE(codesOf(tryImport("Name,Rack,Position (U),U Height,Rack face\n" + rows).findings),
                 overlaps ? QStringList{u"rack-unit-shared"_s} : QStringList());
    }

    void aHostThatDoesNotRunIsDown()
    {
        const Fragment fragment = imported(
            "Name,Rack,Status\nn1,A,Active\nn2,A,Stopped\nn3,A,Powered off\nn4,A,Not installed\nn5,A,Disabled\nn6,A,Defective\n");
        QCOMPARE(fragment.topology.hostList(fragment.scenario.down), u"n[2-6]"_s);
    }

    void aPlansServersAreHosts_data()
    {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QString>("hosts");
        QTest::addColumn<int>("switches");
        QTest::newRow("the port in the device")
            << "Server 1 IB Port 1,IB Port 1,A1,Port 1,\nServer 1 IB Port 2,IB Port 2,A2,Port 1,\n"_ba << u"Server-1"_s
            << 2;
        QTest::newRow("another script") << QByteArray("Узел 1 IB Port 1,IB Port 1,A1,Port 1,\n") << u"Узел-1"_s << 1;
        QTest::newRow("words for adapters")
            << "x1,IB Port 1,A1,Port 1,\nx2,HCA 2,A1,Port 2,\nx3,NIC1,A1,Port 3,\nx4,p4p1,A1,Port 4,\n"_ba
            << u"x[1-4]"_s << 1;
        QTest::newRow("a switch's own port names")
            << "A1,IB1/1,B1,IB1/1,\nA1,IB Port 30,B1,Port 30,\nx1,mlx5_0,A1,IB1/2,\nA1,eth0,oob-switch,swp1,\n"_ba
            << u"x1"_s << 3;
        QTest::newRow("one row tells for all") << "x1,mlx5_0,A1,Port 1,\nx1,Port 2,A2,Port 1,\n"_ba << u"x1"_s << 2;
        QTest::newRow("ports that stay dark")
            << "x1 mlx5_0,Port 1,A1,Port 1,Active\nA1,Port 2,,,Disabled\nx2 mlx5_0,Port 1,A1,Port 3,Disabled\n"_ba
            << u"x1"_s << 1;
        QTest::newRow("an adapter without a name")
            << "x1 mlx5_0,Port 1,A1,Port 1,\nMT4123 ConnectX6 Mellanox Technologies,Port 1,A1,Port 2,\n"_ba << u"x1"_s
            << 1;
    }

    void aPlansServersAreHosts()
    {
        QFETCH(const QByteArray, rows);
        QFETCH(const QString, hosts);
        QFETCH(const int, switches);
        const Topology topology = imported("StartDevice,StartPort,EndDevice,EndPort,State\n" + rows).topology;
        QCOMPARE(allHosts(topology), hosts);
        QCOMPARE(topology.switchCount(), switches);
    }

    void serversMayBeCountedInEachRack()
    {
        const Result<Fragment> result =
            tryImport("rack #,StartDevice,StartPort,EndDevice,EndPort\nR1,Server 1 IB Port 1,IB Port 1,A1,Port 1\n"
                      "R2,Server 1 IB Port 1,IB Port 1,A1,Port 2\nR2,x1,mlx5_0,A1,Port 3\n");
        QCOMPARE(allHosts(required(result.value).topology), u"R1-Server-1,R2-Server-1,x1"_s);
        QCOMPARE(codesOf(result.findings), QStringList());
    }

    void aServerCabledIntoTwoRacksIsOneHost()
    {
        const Topology topology = imported("StartDevice,StartPort,EndDevice,EndPort,EndRack\n"
                                           "x1,mlx5_0,A1,Port 1,R1\nx1,mlx5_1,A2,Port 1,R2\n")
                                      .topology;
        QCOMPARE(allHosts(topology), u"x1"_s);
    }

    void aDrawingsServersWithNumberedPortsAreHosts()
    {
        Scratch scratch;
        const QString plan = scratch.write(u"plan"_s, "graph g { a1:1 -- gpu1:1; a1:2 -- gpu2:1; a1:30 -- b1:1 }\n");
        const Topology topology = required(loadSources({{plan}}).value).topology;
        QCOMPARE(allHosts(topology), u"gpu[1-2]"_s);
        QCOMPARE(topology.switchCount(), 2);
    }
};

const bool inventoriesAndPlansRegistered = registerTest<InventoriesAndPlansTest>();

} // namespace rackwright::test

#include "inventoriesandplans_test.moc"
