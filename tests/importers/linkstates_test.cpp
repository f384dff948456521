#include "core/fabric/wiring.h"
#include "core/faults/faults.h"
#include "core/merge/forget.h"
#include "tests/support/sitefabric.h"
#include "tests/support/support.h"

#include <QRegularExpression>

namespace rackwright::test {
namespace {

constexpr QStringView soundLink = u"4X 53.125 Gbps Active/  LinkUp";

/// iblinkinfo's lines for a switch with three hosts, of which the first `odd` have this status and remark.
QByteArray linkInfoOf(int odd, QStringView status, QStringView remark, int lastPort = 40)
{
    QString hosts;
    QString ports = u"Switch: 0x0000000000000001 sw1:\n"_s;
    for (int host = 1; host <= 3; ++host) {
        const QString link = u"==( %1)==>"_s.arg(host <= odd ? status : soundLink);
        const QString end = u"(%1 )\n"_s.arg(host <= odd ? remark : QStringView());
        hosts += u"CA: cn%1 HCA-1:\n 0x000000000000010%1 1%1 1[  ] %2 1 %1[  ] \"sw1\" %3"_s.arg(host).arg(link, end);
        ports += u" 1 %1[  ] %2 1%1 1[  ] \"cn%1 HCA-1\" %3"_s.arg(host).arg(link, end);
    }
    return (hosts + ports + u" 1 %1[  ] ==(   Down/ Polling)==>   [  ] \"\" ( )\n"_s.arg(lastPort)).toUtf8();
}

QString verdictOn(Topology topology)
{
    const Cluster cluster(std::move(topology));
    QStringList verdicts;
    for (const Finding& finding : faults::findCablingFaults(cluster.topology, cluster.hierarchy)) {
        verdicts.push_back(u"%1 %2 %3"_s.arg(severityKey(finding.severity), finding.code).arg(finding.repairs.size()));
    }
    return verdicts.join(u", ");
}

Topology plainSite()
{
    QRandomGenerator random(1);
    return siteFabric({}, random);
}

} // namespace

class LinkStatesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void judgesWhatIblinkinfoSays_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("verdict");
        const QStringView edr = u"4X 25.78125 Gbps Active/  LinkUp";
        const QStringView half = u"2X 53.125 Gbps Active/  LinkUp";
        QTest::newRow("all slow") << linkInfoOf(3, edr, u" Could be 53.125 Gbps") << u"warning slow-link 3"_s;
        QTest::newRow("one slow, told once")
            << linkInfoOf(1, edr, u" Could be 53.125 Gbps") << u"warning slow-link 1"_s;
        QTest::newRow("all narrow") << linkInfoOf(3, u"1X 53.125 Gbps Active/  LinkUp", u"Could be 4X")
                                    << u"warning narrow-link 3"_s;
        QTest::newRow("FDR10") << linkInfoOf(3, u"4X 10.0 Gbps Active/  LinkUp",
                                             u" Could be FDR10 (Found link at QDR but expected speed is FDR10)")
                               << u"warning slow-link 3"_s;
        QTest::newRow("a simulator") << linkInfoOf(3, soundLink, u"Could be 12X") << QString();
        QTest::newRow("a simulator, and slow")
            << linkInfoOf(3, edr, u"Could be 12X Could be 53.125 Gbps") << u"warning slow-link 3"_s;
        QTest::newRow("cards of half the rate") << linkInfoOf(3, half, u"Could be 4X") << u"note narrow-link 0"_s;
        QTest::newRow("split ports") << linkInfoOf(3, half, u"Could be 4X", 80) << QString();
        for (const char* state : {"Initialize/  LinkUp", " Armed/  LinkUp", "Active/LinkErrorRecovery"}) {
            QTest::newRow(state) << linkInfoOf(1, u"4X 53.125 Gbps "_s + QLatin1StringView(state), {})
                                 << u"warning inactive-link 0"_s;
        }
    }

    void judgesWhatIblinkinfoSays()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, verdict);
        QCOMPARE(verdictOn(imported(text).topology), verdict);
        QCOMPARE(verdictOn(projectIn(projectText(imported(text).topology)).cluster()->topology), verdict);
    }

    void aLinkThatIsNotActiveHasNoBandwidth()
    {
        const Cluster cluster(imported(linkInfoOf(1, u"4X 53.125 Gbps Initialize/  LinkUp", {})).topology);
        QCOMPARE(cluster.nodeGigabits[NodeId(0)], 0);
        QCOMPARE(cluster.hierarchy.groups[GroupId(0)].downGigabits, 400);
        QCOMPARE(imported(linkInfoOf(1, u"4X 2.5 Gbps   Down/ Polling", {})).topology.cables.size(), 2U);
    }

    void aPortWhoseFarEndIsSilentIsNoDamage()
    {
        const Result<Fragment> result =
            tryImport(linkInfoOf(0, {}, {})
                      + " 1 7[  ] ==( 4X 53.125 Gbps Initialize/  LinkUp)==>      \"Port not available\"\n");
        QCOMPARE(codesOf(result.findings), QStringList{u"discovery-timeout"_s});
        QCOMPARE(required(result.value).topology.cables.size(), 3U);
    }

    void theStateJoinsADumpAndGoesWithItsSource()
    {
        const QByteArray linkInfo = linkInfoOf(3, u"4X 25.78125 Gbps Active/  LinkUp", u" Could be 53.125 Gbps");
        Scratch scratch;
        Fragment both = required(loadSources({{scratch.write(u"dump"_s, dumpOf(imported(linkInfo).topology)),
                                               scratch.write(u"links"_s, linkInfo)}})
                                     .value);
        QCOMPARE(verdictOn(both.topology), u"warning slow-link 3"_s);
        forgetSource(both, SourceId(1));
        QCOMPARE(both.topology.cables.size(), 3U);
        QCOMPARE(verdictOn(both.topology), QString());
    }

    void aPortWithoutALidIsInactiveUnlessMostAre()
    {
        const QString dump = QString::fromUtf8(dumpOf(plainSite()));
        const auto without = [&dump](const QString& hosts) {
            return verdictOn(
                imported(QString(dump)
                             .replace(QRegularExpression(u"(%1 mlx5_0\" lid) \\d+"_s.arg(hosts)), u"\\1 65535"_s)
                             .toUtf8())
                    .topology);
        };
        QCOMPARE(without(u"gpu1003"_s), u"warning inactive-link 0"_s);
        QCOMPARE(without(u"gpu...."_s), QString());
    }

    void portLabelsOfIbdiagnetArePassedOver()
    {
        const QByteArray dump = dumpOf(plainSite());
        QCOMPARE(imported(QByteArray(dump).replace("\n[1](", "\n[1](B1D0F0/0/0/1)(")).topology.cables.size(),
                 plainSite().cables.size());
    }

    void oneUnknownRateMakesTheSumUnknown()
    {
        Topology topology = plainSite();
        topology.cables.front().rate.speed = LinkSpeed::Unknown;
        const Cluster cluster(imported(dumpOf(topology)).topology);
        const auto ratioAt = [&](int node) {
            return oversubscriptionOf(cluster.hierarchy.groups[cluster.hierarchy.leafOfNode[NodeId(node)]]);
        };
        QCOMPARE(ratioAt(0), QString());
        QCOMPARE(ratioAt(8), u"1:1"_s);
    }
};

const bool linkStatesRegistered = registerTest<LinkStatesTest>();

} // namespace rackwright::test

#include "linkstates_test.moc"
