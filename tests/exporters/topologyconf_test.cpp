#include "app/engine/publish/exportjob.h"
#include "app/engine/publish/replacement.h"
#include "tests/support/support.h"

namespace rackwright::test {

class TopologyConfTest : public QObject {
    Q_OBJECT

    static Artifact exported(const Exporter& exporter, const Topology& topology, const ExportOptions& options = {})
    {
        return makeArtifact(exporter, Cluster(topology), options, {});
    }

    static QString bodyOf(const Artifact& artifact)
    {
        QStringList lines = QString::fromUtf8(artifact.text).split(u'\n', Qt::SkipEmptyParts);
        lines.removeIf([](const QString& line) { return line.startsWith(u'#'); });
        return lines.join(u';');
    }

private Q_SLOTS:
    void writesATreeFromADump()
    {
        const Artifact artifact =
            exported(slurmTreeExporter, imported(contentsOf(dataPath(u"field/faulty.ibnetdiscover"_s))).topology);
        QCOMPARE(artifact.verdict, Verdict::Ok);
        QCOMPARE(bodyOf(artifact), u"SwitchName=leaf-r1 Nodes=gb-r1-n[01-18];SwitchName=leaf-r2 Nodes=gb-r2-n[01-18];"
                                   "SwitchName=leaf-r3 Nodes=gb-r3-n[01-18];SwitchName=leaf-r4 Nodes=gb-r4-n[01-18];"
                                   "SwitchName=spine Switches=leaf-r[1-4]"_s);
    }

    void keepsTheOrderAndPlaceholdersOfABlockFile()
    {
        const QByteArray text = "BlockName=z Nodes=n[3-4]\nBlockName=gap\nBlockName=a Nodes=n[1-2]\nBlockSizes=2,4";
        QCOMPARE(bodyOf(exported(slurmBlockExporter, imported(text).topology)),
                 QString::fromUtf8(text).replace(u'\n', u';'));
    }

    void putsEachNodeUnderOneLeaf()
    {
        Fragment fragment =
            imported("SwitchName=a Nodes=n[1-2]\nSwitchName=b Nodes=n[1-2]\nSwitchName=top Switches=a,b\n");
        restrictToNodes(fragment, expanded(u"n[1-3]"_s));
        const Artifact artifact = exported(slurmTreeExporter, fragment.topology);
        QCOMPARE(bodyOf(artifact),
                 u"SwitchName=a Nodes=n[1-2];SwitchName=top Switches=a;SwitchName=no-topology Nodes=n3"_s);
        QVERIFY(codesOf(artifact.findings).contains(u"no-switch"));
    }

    void exportsInferredDomainsOnlyOnceAccepted()
    {
        QCOMPARE(codesOf(exported(slurmBlockExporter, fatTree(1)).findings), QStringList{u"no-domains"_s});
        const Artifact accepted = exported(slurmBlockExporter, fatTree(1), {.blocks = {.acceptInferred = true}});
        QVERIFY(!accepted.isRefused());
        QCOMPARE(bodyOf(accepted).count(u"BlockName="), 8);
        QCOMPARE(codesOf(accepted.findings), QStringList{u"inferred-domains"_s});
    }

    void textFromSourcesCannotBecomeConfiguration()
    {
        Topology topology = generated(1).topology;
        topology.sources[SourceId(0)].name = u"x\nInclude evil\\"_s;
        topology.domains[DomainId(0)].name = u"a b#c"_s;
        QCOMPARE(bodyOf(exported(slurmBlockExporter, topology)),
                 u"BlockName=a-b-c Nodes=gb-r01-n[01-18];BlockSizes=18"_s);
        topology.nodes[NodeId(17)].name = u"z Nodes=ALL"_s;
        QCOMPARE(codesOf(exported(slurmBlockExporter, topology).findings), QStringList{u"unsafe-name"_s});
    }

    void neverWritesAFatalFile()
    {
        Scratch scratch;
        const QString path = scratch.write(u"topology.conf"_s, "old");
        const ExportJob job(Project(generated(4)), {&slurmBlockExporter, {.blocks = {.sizes = {18, 54}}}, path});
        QCOMPARE(job.artifact().verdict, Verdict::Fatal);
        QCOMPARE(codesOf(job.write(Backup::Keep).findings), QStringList{u"export-refused"_s});
        QCOMPARE(contentsOf(path), "old");
    }

    void comparesWithTheExistingFile()
    {
        Scratch scratch;
        const Artifact artifact = exported(slurmBlockExporter, generated(2).topology);
        QCOMPARE(DeployedFile(scratch.path(u"new"_s), slurmBlockExporter).compareWith(artifact).kind,
                 Replacement::Kind::NewFile);
        QCOMPARE(DeployedFile(scratch.write(u"same"_s, artifact.text), slurmBlockExporter).compareWith(artifact).kind,
                 Replacement::Kind::Identical);
        QCOMPARE(DeployedFile(scratch.write(u"notes"_s, "Dear all"), slurmBlockExporter).compareWith(artifact).kind,
                 Replacement::Kind::Foreign);
        const QString older = scratch.write(u"older"_s, exported(slurmBlockExporter, generated(1).topology).text);
        QCOMPARE(DeployedFile(older, slurmBlockExporter).compareWith(artifact).changes.at(0).message,
                 u"Added 1 block: nvl02"_s);
    }
};

const bool topologyConfRegistered = registerTest<TopologyConfTest>();

} // namespace rackwright::test

#include "topologyconf_test.moc"
