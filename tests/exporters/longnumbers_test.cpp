#include "core/slurm/validator.h"
#include "tests/support/support.h"

namespace rackwright::test {

class LongNumbersTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    ProgramRun exported(const QByteArray& source, const QString& format)
    {
        return runCli({u"export"_s, m_scratch.write(u"source"_s, source), u"--format"_s, format});
    }

private Q_SLOTS:
    void endsASwitchNameWithALetter()
    {
        Topology topology = generated(2).topology;
        int number = 100;
        for (Switch& each : topology.switches) {
            each.name = u"sw98765432109876543210%1"_s.arg(++number);
        }
        for (const QString& format : {u"slurm-tree"_s, u"slurm-yaml"_s}) {
            const ProgramRun run = exported(projectText(topology), format);
            QVERIFY2(run.status == 0, qPrintable(run.errors));
            QCOMPARE(validateTopologyFile(run.output.toUtf8(), u"file"_s, {}).verdict, Verdict::Ok);
        }
    }

    void renamesASwitchOfAStatedTree()
    {
        const ProgramRun run = exported("SwitchName=s98765432109876543210987 Nodes=n[1-2]\n", u"slurm-tree"_s);
        VERIFY_CONTAINS(run.output, u"SwitchName=s98765432109876543210987x Nodes=n[1-2]");
    }

    void refusesSuchANode()
    {
        const ProgramRun run = exported("SwitchName=a Nodes=n98765432109876543210987\n", u"slurm-tree"_s);
        QCOMPARE(run.output, QString());
        VERIFY_CONTAINS(run.errors, u"whose number is too long");
    }
};

const bool longNumbersRegistered = registerTest<LongNumbersTest>();

} // namespace rackwright::test

#include "longnumbers_test.moc"
