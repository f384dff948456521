#include "core/faults/faults.h"
#include "tests/support/support.h"

namespace rackwright::test {

class GpuCountsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesNodesWithFewerGpus_data()
    {
        QTest::addColumn<QString>("kinds"); // hosts/model/GPUs/cores; "?" GPUs are unknown
        QTest::addColumn<QString>("named");
        QTest::newRow("3 of 4") << u"n[1-3]/a100/4/64 n4/a100/3/64"_s << u"n4"_s;
        QTest::newRow("no model") << u"n[1-3]//8/0 n[4-5]//7/0"_s << u"n4 n5"_s;
        QTest::newRow("only two") << u"n1/a100/4/64 n2/a100/3/64"_s << u"n2"_s;
        QTest::newRow("names unlike") << u"ab/h100/8/96 cd/h100/8/96 ef/h100/7/96"_s << u"ef"_s;
        QTest::newRow("one lost all") << u"n[1-3]/a100/4/64 n4//0/64"_s << u"n4"_s;
        QTest::newRow("unknown") << u"n[1-3]/a100/4/64 n4/a100/?/64"_s << QString();
        QTest::newRow("a series with half") << u"n[1-6]/a100/8/64 n[7-8]/a100/4/64"_s << QString();
        QTest::newRow("a series with three") << u"big[1-20]/a100/4/64 small[1-3]/a100/3/64"_s << QString();
        QTest::newRow("another model") << u"n[1-3]/a100/4/64 n4/l40/3/64"_s << QString();
        QTest::newRow("another server") << u"n[1-3]/a100/4/64 n4/a100/3/32"_s << QString();
        QTest::newRow("nodes without") << u"n[1-6]/a100/4/64 n[7-8]//0/64"_s << QString();
    }

    void aSourceThatHasSaidSoIsNotRepeated()
    {
        const Project project = required(loadProject({{dataPath(u"kubernetes/nodes.json"_s)}}).value);
        QCOMPARE(codesOf(project.findings()), QStringList{u"missing-gpu"_s});
    }

    void namesNodesWithFewerGpus()
    {
        QFETCH(const QString, kinds);
        QFETCH(const QString, named);
        Topology topology;
        for (const QString& kind : kinds.split(u' ')) {
            const QStringList parts = kind.split(u'/');
            const HardwareId hardware = topology.hardware.add(
                {.name = parts[1], .gpus = parts[2].toInt(), .cores = parts[3].toInt(), .knowsGpus = parts[2] != u"?"});
            for (const QString& name : expanded(parts[0])) {
                topology.nodes.add({.name = name, .hardware = hardware});
            }
        }
        QStringList subjects;
        for (const Finding& finding : faults::findMissingGpus(topology)) {
            subjects += finding.subjects;
        }
        QCOMPARE(subjects.join(u' '), named);
    }
};

const bool gpuCountsRegistered = registerTest<GpuCountsTest>();

} // namespace rackwright::test

#include "app/engine/load/loader.h"
#include "gpucounts_test.moc"
