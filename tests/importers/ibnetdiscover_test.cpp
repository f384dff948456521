#include "app/engine/load/loader.h"
#include "tests/support/support.h"

#include "core/merge/hostnames.h"
#include <QRandomGenerator>
#include <QStringEncoder>

namespace rackwright::test {

class IbnetdiscoverTest : public QObject {
    Q_OBJECT

    static QByteArray field(const QString& name)
    {
        return contentsOf(dataPath(u"field/"_s + name + u".ibnetdiscover"_s));
    }

private Q_SLOTS:
    void keepsPortsRatesAndTheDate()
    {
        const Topology topology = imported(field(u"faulty"_s)).topology;
        QCOMPARE(topology.cables.size(), 600U);
        QCOMPARE(topology.linkCount(), 575);
        const auto slow = std::ranges::find(topology.cables, LinkRate{1, LinkSpeed::Edr}, &Cable::rate);
        QVERIFY(slow != topology.cables.end());
        QCOMPARE(topology.deviceName(slow->from), u"leaf-r4-4"_s);
        QCOMPARE(slow->from.number(), 12);
        QCOMPARE(topology.deviceName(slow->to), u"gb-r4-n12 mlx5_5"_s);
        QCOMPARE(imported(dumpOf(topology)).topology.sources[SourceId(0)].time.date(), QDate(2026, 1, 1));
    }

    void readsTextAsPeopleSaveIt_data()
    {
        const QByteArray clean = field(u"healthy"_s);
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("CRLF and mark") << QByteArray("\xEF\xBB\xBF" + QByteArray(clean).replace("\n", "\r\n"));
        QTest::newRow("blanks for tabs") << QByteArray(clean).replace('\t', "    ");
        QTest::newRow("tabs lost") << QByteArray(clean).replace('\t', "");
        QTest::newRow("prompts") << QByteArray("[root@ufm ~]# ibnetdiscover\n" + clean + "[root@ufm ~]# ");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(clean)));
    }

    void readsTextAsPeopleSaveIt()
    {
        QFETCH(const QByteArray, text);
        QCOMPARE(dumpOf(imported(text).topology), dumpOf(imported(field(u"healthy"_s)).topology));
    }

    void reportsTheLineWhereADumpIsCutShort()
    {
        const QByteArray whole = field(u"healthy"_s);
        QRandomGenerator random(3);
        for (int round = 0; round < 60; ++round) {
            const QByteArray part = whole.left(random.bounded(400, countOf(whole.trimmed()) - 8)).trimmed();
            const Result<Fragment> result = tryImport(part);
            QVERIFY(!result.value);
            QCOMPARE(codesOf(result.findings), QStringList{u"cut-short"_s});
            QCOMPARE(result.findings.front().line, part.count('\n') + 1);
        }
    }

    void warnsOfTimeouts()
    {
        QCOMPARE(codesOf(tryImport(field(u"pasted-with-timeouts"_s)).findings), QStringList{u"discovery-timeout"_s});
    }

    void aNameMapNamesUnnamedAdapters()
    {
        const Topology before = imported(field(u"unnamed-hcas"_s)).topology;
        const auto unnamed = std::ranges::find(before.adapters, AdapterKind::Unnamed, &Adapter::kind);
        Scratch scratch;
        const QString map = scratch.write(u"map"_s, guidText(unnamed->guid).toLatin1() + " \"found01 mlx5_0\"\n");
        const Topology after =
            required(loadSources({{map, dataPath(u"field/unnamed-hcas.ibnetdiscover"_s)}}).value).topology;
        QCOMPARE(after.unnamedAdapterCount(), 3);
        QVERIFY(after.findNode(u"found01"));
    }
};

const bool ibnetdiscoverRegistered = registerTest<IbnetdiscoverTest>();

} // namespace rackwright::test

#include "ibnetdiscover_test.moc"
