#include "core/slurm/validator.h"
#include "core/transport/files.h"
#include "tests/support/support.h"

namespace rackwright::test {

class RulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesTheVerdictOfSlurmctld_data()
    {
        QTest::addColumn<QJsonObject>("recorded");
        QTest::addColumn<QString>("release");
        for (const QJsonObject& each : recordedCases(u"slurm/validation.jsonl"_s)) {
            for (const QString& release : each[u"verdicts"].toObject().keys()) {
                QTest::newRow(qPrintable(each[u"id"].toString() + u' ' + release)) << each << release;
            }
        }
    }

    void givesTheVerdictOfSlurmctld()
    {
        QFETCH(const QJsonObject, recorded);
        QFETCH(const QString, release);
        Scratch scratch;
        for (const QString& name : recorded[u"includes"].toObject().keys()) {
            scratch.write(name, recorded[u"includes"][name].toString().toUtf8());
        }
        const QByteArray settings = recorded[u"settings"].toVariant().toStringList().join(u'\n').toUtf8();
        const SlurmTarget target{required(releaseFromName(release)), pluginFromKey(recorded[u"plugin"].toString()),
                                 expanded(recorded[u"nodes"].toString()),
                                 settings.isEmpty() ? std::vector<Partition>()
                                                    : imported(settings).topology.slurm.partitions};
        const Judgement judgement = validateTopologyFile(
            recorded[u"text"].toString().toUtf8(), scratch.path(recorded[u"file"].toString()), target, readFileBeside);
        QCOMPARE(verdictKey(judgement.verdict), recorded[u"verdicts"][release].toString());
        QVERIFY(judgement.verdict == Verdict::Ok || !judgement.findings.empty());
    }

    void advisesBeyondSlurm_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("finding");
        QTest::newRow("two blocks") << QByteArray("BlockName=a Nodes=n[1-2]\nBlockName=b Nodes=n[2-3]\n")
                                    << u"error node-in-two-blocks 2"_s;
        QTest::newRow("uneven") << QByteArray(
            "SwitchName=a Nodes=n1\nSwitchName=b Nodes=n2\nSwitchName=s Switches=a\nSwitchName=t Switches=s,b\n")
                                << u"warning uneven-tree 4"_s;
        QTest::newRow("long number") << QByteArray("SwitchName=a Nodes=n123456789012345678901\n")
                                     << u"warning number-too-long 1"_s;
        QTest::newRow("misspelt key") << QByteArray("- topology: t\n  flat: true\n  default: true\n")
                                      << u"note ignored-key 3"_s;
        QTest::newRow("same name") << QByteArray("- topology: t\n  flat: true\n- topology: t\n  flat: true\n")
                                   << u"warning repeated-topology 3"_s;
    }

    void advisesBeyondSlurm()
    {
        QFETCH(const QByteArray, text);
        const Judgement judgement = validateTopologyFile(text, u"file"_s, {});
        QCOMPARE(judgement.verdict, Verdict::Ok);
        QCOMPARE(judgement.findings.size(), 1U);
        const Finding& finding = judgement.findings.front();
        QTEST(u"%1 %2 %3"_s.arg(severityKey(finding.severity), finding.code).arg(finding.line), "finding");
    }

    void saysThatAnOldReleaseIgnoresYaml()
    {
        const Judgement judgement =
            validateTopologyFile("- topology: t\n  flat: true\n", u"topology.yaml"_s, {Release::Slurm2411});
        QCOMPARE(codesOf(judgement.findings), QStringList{u"file-ignored"_s});
    }
};

const bool rulesRegistered = registerTest<RulesTest>();

} // namespace rackwright::test

#include "rules_test.moc"
