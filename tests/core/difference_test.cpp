#include "core/slurm/confparser.h"
#include "core/slurm/difference.h"
#include "tests/support/support.h"

namespace rackwright::test {

class DifferenceTest : public QObject {
    Q_OBJECT

    static SlurmTopology parsed(const QString& lines)
    {
        Findings advice;
        return required(parseTopologyConf(lines.toUtf8().replace(';', '\n'), {}, {}, advice).value);
    }

private Q_SLOTS:
    void tellsWhatChanged_data()
    {
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("expected");
        QTest::newRow("wording") << u"# new;blockname=a nodes=n2,n1;BlockName=b Nodes=n3,n4;BlockSizes=2,4"_s
                                 << QString();
        QTest::newRow("move") << u"BlockName=a Nodes=n[1-3];BlockName=b Nodes=n4;BlockSizes=2,4"_s
                              << u"Moved from b to a: n3"_s;
        QTest::newRow("rename") << u"BlockName=a Nodes=n[1-2];BlockName=c Nodes=n[3-4];BlockSizes=2,4"_s
                                << u"b is renamed c"_s;
        QTest::newRow("sizes") << u"BlockName=a Nodes=n[1-2];BlockName=b Nodes=n[3-4];BlockSizes=2"_s
                               << u"Block sizes change from 2,4 to 2"_s;
        QTest::newRow("removal") << u"BlockName=a Nodes=n[1-2];BlockSizes=2,4"_s
                                 << u"Removed 1 block: b|Gone from b: n[3-4]"_s;
        QTest::newRow("order") << u"BlockName=b Nodes=n[3-4];BlockName=a Nodes=n[1-2];BlockSizes=2,4"_s
                               << u"In a new position, which changes where jobs go: a,b"_s;
        QTest::newRow("plugin") << u"SwitchName=s Nodes=n[1-4]"_s
                                << u"The plugin changes from topology/block to topology/tree"_s;
    }

    void tellsWhatChanged()
    {
        QFETCH(const QString, after);
        QStringList messages;
        for (const Change& change : compareTopologies(
                 parsed(u"BlockName=a Nodes=n[1-2];BlockName=b Nodes=n[3-4];BlockSizes=2,4"_s), parsed(after))) {
            messages.push_back(change.message);
        }
        QTEST(messages.join(u'|'), "expected");
    }
};

const bool differenceRegistered = registerTest<DifferenceTest>();

} // namespace rackwright::test

#include "difference_test.moc"
