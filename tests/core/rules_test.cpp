#include "core/slurm/rules.h"
#include "core/transport/files.h"
#include "tests/support/support.h"

namespace rackwright::test {

class RulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesTheVerdictOfSlurmctld_data()
    {
        QTest::addColumn<QJsonObject>("recorded");
        for (const QJsonObject& each : recordedCases(u"slurm/validation.jsonl"_s)) {
            if (each[u"file"] == u"topology.conf"_s) {
                QTest::newRow(qPrintable(each[u"id"].toString())) << each;
            }
        }
    }

    void givesTheVerdictOfSlurmctld()
    {
        QFETCH(const QJsonObject, recorded);
        Scratch scratch;
        for (const QString& name : recorded[u"includes"].toObject().keys()) {
            scratch.write(name, recorded[u"includes"][name].toString().toUtf8());
        }
        const Judgement judgement = validateTopologyConf(
            recorded[u"text"].toString().toUtf8(), scratch.path(recorded[u"file"].toString()),
            {pluginFromKey(recorded[u"plugin"].toString()), readFileBeside}, expanded(recorded[u"nodes"].toString()));
        QCOMPARE(verdictKey(judgement.verdict), recorded[u"expect"][u"verdict"].toString());
        QVERIFY(judgement.verdict == Verdict::Ok || !judgement.findings.empty());
    }

    void aNodeInTwoBlocksIsOurErrorButNotSlurms()
    {
        const Judgement judgement =
            validateTopologyConf("BlockName=a Nodes=n[1-2]\nBlockName=b Nodes=n[2-3]\n", u"f"_s, {}, {});
        QCOMPARE(judgement.verdict, Verdict::Ok);
        QVERIFY(hasError(judgement.findings));
        QCOMPARE(judgement.findings.front().line, 2);
    }
};

const bool rulesRegistered = registerTest<RulesTest>();

} // namespace rackwright::test

#include "rules_test.moc"
