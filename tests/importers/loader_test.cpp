#include "app/engine/load/loader.h"
#include "tests/support/support.h"

#include <QTcpServer>
#include <QTcpSocket>

namespace rackwright::test {

class LoaderTest : public QObject {
    Q_OBJECT

    /// Answers each request with the next of these statuses, and returns its address.
    static QString serve(QTcpServer& server, QList<QByteArray> statuses)
    {
        connect(&server, &QTcpServer::newConnection, &server, [&server, statuses]() mutable {
            QTcpSocket* socket = server.nextPendingConnection();
            socket->waitForReadyRead();
            socket->write("HTTP/1.1 " + statuses.takeFirst()
                          + "\r\nConnection: close\r\nContent-Length: 26\r\n\r\nSwitchName=s Nodes=n[1-4]\n");
            socket->disconnectFromHost();
        });
        server.listen(QHostAddress::LocalHost);
        return u"http://127.0.0.1:%1/topology.conf"_s.arg(server.serverPort());
    }

private Q_SLOTS:
    void anInventoryKeepsItsIdleHostsBesideJobs()
    {
        Scratch scratch;
        const QString inventory = scratch.write(u"inventory"_s, "host,rack,nvlink domain\nn1,a,d1\nn2,a,d1\nn3,b,d2\n");
        const auto countsWith = [&](const QByteArray& other) {
            const Topology topology =
                required(loadSources({{inventory, scratch.write(u"other"_s, other)}}).value).topology;
            return QList<int>{topology.nodes.size(), topology.racks.size(), topology.domains.size()};
        };
        QCOMPARE(countsWith("job,nodes\nj,n1\n"), QList<int>({3, 2, 2}));
        QCOMPARE(countsWith("JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)\n1 p j u R 0:01 1 n1\n"),
                 QList<int>({3, 2, 2}));
        QCOMPARE(countsWith("SwitchName=s Nodes=n[1-2]\n"), QList<int>({2, 1, 1}));
    }

    void readsFilesFromBugReports_data()
    {
        QTest::addColumn<QJsonObject>("expected");
        for (const QJsonObject& each : recordedCases(u"field/expected.jsonl"_s)) {
            if (each[u"kind"] != u"node-name-map"_s) {
                QTest::newRow(qPrintable(each[u"file"].toString())) << each;
            }
        }
    }

    void readsFilesFromBugReports()
    {
        QFETCH(const QJsonObject, expected);
        const Result<Fragment> result = loadSources({{dataPath(u"field/"_s + expected[u"file"].toString())}});
        QCOMPARE(hasError(result.findings), expected.contains(u"error"));
        if (expected.contains(u"error")) {
            VERIFY_CONTAINS(textOf(result.findings), expected[u"error"].toString());
            return;
        }
        const Topology topology = required(result.value).topology;
        QCOMPARE(topology.nodes.size(), expected[u"hosts"].toInt());
        QCOMPARE(topology.switchCount(), expected[u"switches"].toInt());
        QCOMPARE(topology.domains.size(), expected[u"domains"].toInt());
        QCOMPARE(topology.unnamedAdapterCount(), expected[u"unnamed_hcas"].toInt());
    }

    void saysWhatIsWrongWithBadInput_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray(" \n") << u"input:"_s << u"empty"_s;
        QTest::newRow("binary") << QByteArray("\x7f"
                                              "ELF\2\1\1\0\0\0\0\0\0\0\0\0\3\0",
                                              18)
                                << u"input:1:"_s << u"binary"_s;
        QTest::newRow("prose") << QByteArray("Dear all,\n") << u"input:1:"_s << u"not recognised"_s;
        QTest::newRow("huge range") << QByteArray("# a\nSwitchName=s Nodes=n[1-99999999999]\n") << u"input:2:"_s
                                    << u"1-99999999999"_s;
        QTest::newRow("backward range") << QByteArray("\n\nBlockName=b Nodes=n[18-01]\n") << u"input:3:"_s
                                        << u"18-01"_s;
    }

    void saysWhatIsWrongWithBadInput()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, start);
        QFETCH(const QString, cause);
        const Findings findings = tryImport(text).findings;
        QVERIFY(hasError(findings));
        VERIFY_CONTAINS(textOf(findings).left(start.size()), start);
        VERIFY_CONTAINS(findings.front().text(), cause);
    }

    void oneMissingSourceFailsTheWholeLoad()
    {
        const Scratch scratch;
        const Result<Fragment> result =
            loadSources({{dataPath(u"field/healthy.ibnetdiscover"_s), scratch.path(u"gone"_s)}});
        QVERIFY(!result.value);
        QCOMPARE(textOf(result.findings), scratch.path(u"gone"_s) + u": there is no such file; check the path"_s);
    }

    void followsIncludes()
    {
        Scratch scratch;
        scratch.write(u"leaves.conf"_s, "SwitchName=a Nodes=n[1-2]\r\n");
        const QString main = scratch.write(u"topology.conf"_s, "Include leaves.conf\nSwitchName=top Switches=a\n");
        QCOMPARE(required(loadSources({{main}}).value).topology.switchCount(), 2);
    }

    void triesAWebServerAgainAndKeepsNoSecret()
    {
        QTcpServer server;
        const QString address = serve(server, {"503 Busy", "200 OK"});
        const Topology topology = required(loadSources({{address + u"?token=secret"_s}}).value).topology;
        QCOMPARE(topology.nodes.size(), 4);
        QCOMPARE(topology.sources[SourceId(0)].name, address);
    }

    void reportsARefusalWithoutTheSecret()
    {
        QTcpServer server;
        const QString said = textOf(loadSources({{serve(server, {"403 Forbidden"}) + u"?token=secret"_s}}).findings);
        VERIFY_CONTAINS(said, u"HTTP status 403");
        QVERIFY(!said.contains(u"secret"));
    }
};

const bool loaderRegistered = registerTest<LoaderTest>();

} // namespace rackwright::test

#include "loader_test.moc"
