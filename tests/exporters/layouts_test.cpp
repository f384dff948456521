#include "app/engine/load/loader.h"
#include "app/engine/publish/exportjob.h"
#include "app/engine/publish/params.h"
#include "app/engine/publish/replacement.h"
#include "core/slurm/derive.h"
#include "tests/support/support.h"

#include <QRandomGenerator>

namespace rackwright::test {

class LayoutsTest : public QObject {
    Q_OBJECT

    static Topology racksOf(const QString& hosts)
    {
        Fragment fragment = generated(24);
        restrictToNodes(fragment, expanded(hosts));
        return fragment.topology;
    }

    static Topology halls() { return imported(contentsOf(dataPath(u"models/halls.yaml"_s))).topology; }

    /// Each block's name and size, and then the sizes.
    static QString blocksOf(const Topology& topology, const BlockRequest& request = {})
    {
        const Cluster cluster(topology);
        const SlurmTopology blocks =
            layOutBlocks(cluster.topology, cluster.hierarchy, cluster.domains, request).topology;
        QStringList words;
        for (const SlurmEntry& entry : blocks.entries) {
            words.push_back(entry.nodes ? u"%1:%2"_s.arg(entry.name).arg(entry.nodes->size()) : entry.name);
        }
        return words.join(u' ') + u" = "_s + joinSizes(blocks.blockSizes);
    }

    static Artifact artifactOf(const Exporter& exporter, const Topology& topology, const ExportOptions& options = {})
    {
        return makeArtifact(exporter, Cluster(topology), options, {});
    }

    /// Each node with its domain's members and its leaf's and pod's names.
    static QStringList placesOf(const Topology& topology, bool withDomains, bool withTiers)
    {
        const Cluster cluster(topology);
        QStringList places;
        for (const NodeId node : topology.nodes.ids()) {
            const NodeGroup& domain = cluster.domains.groups[cluster.domains.groupOfNode[node]];
            places.push_back(topology.nodes[node].name + u' '
                             + (withDomains && domain.isFact() ? topology.hostList(domain.nodes) : QString()) + u' '
                             + (withTiers ? cluster.hierarchy.tiersOf(node).join(u'/') : QString()));
        }
        return places;
    }

private Q_SLOTS:
    void padsAtSpineBoundariesAndKeepsNames()
    {
        QCOMPARE(blocksOf(racksOf(u"gb-r[01-03,09-12,17]-n[01-18]"_s)),
                 u"nvl01:18 nvl02:18 nvl03:18 spine01-spare1 nvl09:18 nvl10:18 nvl11:18 nvl12:18 nvl17:18 = 18,72"_s);
        QCOMPARE(blocksOf(racksOf(u"gb-r[01,03,09-11]-n[01-18]"_s)),
                 u"nvl01:18 nvl03:18 spine01-spare1 spine01-spare2 nvl09:18 nvl10:18 nvl11:18 = 18,72"_s);
        QCOMPARE(blocksOf(racksOf(u"gb-r[01-03,09]-n[01-18]"_s), {{.pads = false}}),
                 u"nvl01:18 nvl02:18 nvl03:18 nvl09:18 = 18"_s);
    }

    void oneShortRackDoesNotSetTheSize()
    {
        const Topology topology = racksOf(u"gb-r[01-02]-n[01-18],gb-r03-n01"_s);
        QCOMPARE(blocksOf(topology), u"nvl01:18 nvl02:18 nvl03:1 = 18"_s);
        QCOMPARE(blocksOf(topology, {.layout = Layout::Topograph}), u"block001:18 block002:18 block003:1 = 1,2"_s);
        QCOMPARE(codesOf(artifactOf(slurmBlockExporter, topology).findings), QStringList{u"short-block"_s});
    }

    void aSmallerBaseKeepsRacksWholeAndNamesWhatItStrands()
    {
        const Topology topology = racksOf(u"gb-r01-n[01-18]"_s);
        QCOMPARE(blocksOf(topology, {{{16}}}), u"nvl01:18 = 16"_s);
        QCOMPARE(blocksOf(topology, {{{9, 18}}}), u"nvl01-1:9 nvl01-2:9 = 9,18"_s);
        QCOMPARE(blocksOf(topology, {{{16, 64}}, Layout::Topograph}),
                 u"block001:16 block002:2 block003 block004 = 16,64"_s);
        QCOMPARE(artifactOf(slurmBlockExporter, topology, {{{16}}}).findings.at(0).subjects,
                 expanded(u"gb-r01-n[17-18]"_s));
    }

    void subDomainsAreBlocksWithinTheirDomain()
    {
        QCOMPARE(blocksOf(halls()), u"alpha-r1:4 alpha-r2:4 alpha-r3:3 alpha-spare1 beta-r1:4 beta-r2:4 = 4,16"_s);
        QCOMPARE(blocksOf(halls(), {.layout = Layout::Topograph}),
                 u"block001:4 block002:4 block003:3 block004 block005:4 block006:4 block007 block008 = 4,16"_s);
    }

    void namesBlocksFromAPattern()
    {
        const Topology topology = racksOf(u"gb-r[01-02]-n[01-18]"_s);
        QCOMPARE(blocksOf(topology, {{.naming = {uR"(-r(?P<rack>\d+))"_s, u"row_${rack}"_s}}}),
                 u"row_01:18 row_02:18 = 18"_s);
        for (const QString& pattern : {u"^(gb)"_s, uR"(n(\d+))"_s, u"(x)"_s, u"("_s}) {
            QCOMPARE(codesOf(artifactOf(slurmBlockExporter, topology, {{.naming = {pattern, u"${1}"_s}}}).findings),
                     QStringList{u"block-name"_s});
        }
    }

    void fitsTheReleaseOrSaysWhyNot()
    {
        const Topology even = racksOf(u"gb-r[01-16]-n[01-18]"_s);
        QVERIFY(
            artifactOf(slurmBlockExporter, even, {.release = Release::Slurm2311}).text.endsWith("\nBlockLevels=0,3\n"));
        const Topology uneven = racksOf(u"gb-r[01-02,09]-n[01-18],gb-r03-n[01-17]"_s);
        QCOMPARE(blocksOf(uneven, {.release = Release::Slurm2411}), u"nvl01:18 nvl02:18 nvl03:17 nvl09:18 = 17"_s);
        VERIFY_CONTAINS(textOf(artifactOf(slurmBlockExporter, uneven, {.release = Release::Slurm2311}).findings),
                        u"nvl03 has 17 nodes, and Slurm 23.11 needs every block");
        QVERIFY(artifactOf(slurmYamlExporter, even, {.release = Release::Slurm2411}).isRefused());
    }

    void aModelsOddTreeComesOutEven()
    {
        const Artifact artifact = artifactOf(slurmTreeExporter, halls());
        QCOMPARE(textOf(artifact.findings), QString());
        VERIFY_CONTAINS(QString::fromUtf8(artifact.text), u"SwitchName=top-hosts Nodes=login\n");
        QVERIFY(!artifact.text.contains("spare"));
        VERIFY_CONTAINS(QString::fromUtf8(artifactOf(graphJsonExporter, halls()).text),
                        uR"("name":"store1","network_layers":["service","top"])");
    }

    void trimsTiersButNeverLeaves()
    {
        const Topology topology = racksOf(u"gb-r[01,09]-n01"_s);
        QCOMPARE(artifactOf(slurmTreeExporter, topology, {.trimmedTiers = 1}).text.count("SwitchName="), 4);
        QCOMPARE(artifactOf(slurmTreeExporter, topology, {.trimmedTiers = 9}).text.count("SwitchName="), 2);
    }

    void takesTopographsParameters()
    {
        const Result<ExportOptions> read =
            readExportParams(R"({"engine": {"params": {"reconfigure": true, "topologies": {
            "z": {"plugin": "topology/block", "nodes": ["a[01-08]"], "blockSizes": [4, 8]},
            "t": {"plugin": "topology/tree", "nodes": ["b0[1-2]"], "clusterDefault": true}}}}})",
                             u"p"_s, {.layout = Layout::Topograph});
        QCOMPARE(codesOf(read.findings), QStringList{u"ignored-key"_s});
        QVERIFY(
            artifactOf(slurmYamlExporter, halls(), required(read.value))
                .text.endsWith(
                    "- topology: t\n  cluster_default: true\n  tree:\n    switches:\n    - switch: top\n      children: hall-b\n    - switch: hall-b\n      children: b1\n"
                    "    - switch: b1\n      nodes: b[01-02]\n- topology: z\n  cluster_default: false\n  block:\n    block_sizes:\n    - 4\n    - 8\n    blocks:\n"
                    "    - block: block1\n      nodes: a[01-04]\n    - block: block2\n      nodes: a[05-08]\n"));
        QVERIFY(!readExportParams(R"({"blockSizes": [18, 54]})", {}, {}).value);
        QVERIFY(!readExportParams(R"({"topologies": []})", {}, {}).value);
    }

    void preservesRingsAndToruses()
    {
        const QString path = dataPath(u"slurm/ring-and-torus.yaml"_s);
        const Artifact artifact = artifactOf(slurmYamlExporter, imported(contentsOf(path)).topology);
        QCOMPARE(artifact.verdict, Verdict::Ok);
        VERIFY_CONTAINS(QString::fromUtf8(artifact.text), u"nodes: n5,n6,n7,n8,n1,n2,n3,n4\n");
        VERIFY_CONTAINS(QString::fromUtf8(artifact.text), u"alpha_step_rank: true\n");
        QCOMPARE(DeployedFile(path, slurmYamlExporter).compareWith(artifact).summary(),
                 u"The existing file means the same; only its wording differs."_s);
    }

    void exportThenImportIsTheSameTopology()
    {
        QRandomGenerator random(21);
        const std::array systems{u"gb200-nvl72", u"gb300-nvl72", u"gb200-nvl36x2"};
        for (int round = 0; round < 12; ++round) {
            Fragment fragment = generated(2 * random.bounded(1, 12), systems.at(round % 3));
            const int count = fragment.topology.nodes.size();
            restrictToNodes(fragment, fragment.topology.namesOf(
                                          scatteredNodes(count, 0.5 + random.bounded(0.45), random.generate())));
            for (const Exporter* exporter : {&slurmTreeExporter, &slurmBlockExporter, &slurmYamlExporter,
                                             &graphJsonExporter, &modelYamlExporter}) {
                const Artifact artifact = artifactOf(*exporter, fragment.topology);
                QVERIFY2(!artifact.isRefused(), qPrintable(textOf(artifact.findings)));
                const bool withDomains = exporter != &slurmTreeExporter;
                const bool withTiers = exporter != &slurmBlockExporter;
                QCOMPARE(placesOf(imported(artifact.text).topology, withDomains, withTiers),
                         placesOf(fragment.topology, withDomains, withTiers));
            }
        }
    }

    void replacingKeepsEveryEarlierFile()
    {
        Scratch scratch;
        const Artifact small = artifactOf(modelYamlExporter, generated(1).topology);
        const Artifact large = artifactOf(modelYamlExporter, generated(2).topology);
        const QString path = scratch.write(u"model.yaml"_s, "first");
        QCOMPARE(required(replaceFile(path, small.text).value), path + u".1.bak"_s);
        QCOMPARE(required(replaceFile(path, small.text).value), QString());
        QCOMPARE(DeployedFile(path, modelYamlExporter).compareWith(large).changes.back().message,
                 u"NVLink domains: New in nvl02: gb-r02-n[01-18]"_s);
        QCOMPARE(required(replaceFile(path, large.text).value), path + u".2.bak"_s);
        QCOMPARE(contentsOf(path + u".1.bak"_s), "first");
        QCOMPARE(contentsOf(path + u".2.bak"_s), small.text);
    }

    void refusesAModelThatIsNoTree_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("two-parents") << QByteArray(
            "switches:\n  a: {switches: [c]}\n  b: {switches: [c]}\nblocks: [{switch: c, nodes: [n1]}]\n");
        QTest::newRow("cycle") << QByteArray(
            "switches:\n  a: {switches: [b]}\n  b: {switches: [a]}\nblocks: [{switch: a, nodes: [n1]}]\n");
        QTest::newRow("undefined-switch") << QByteArray("blocks: [{switch: c, nodes: [n1]}]\n");
        QTest::newRow("node-in-two-blocks") << QByteArray("blocks: [{nodes: [n1]}, {nodes: [n1]}]\n");
        QTest::newRow("damaged-json") << QByteArray(R"({"instances": [{"id": "a", "network_layers": ["x")");
    }

    void refusesAModelThatIsNoTree()
    {
        QFETCH(const QByteArray, text);
        QCOMPARE(codesOf(tryImport(text).findings), QStringList{QString::fromLatin1(QTest::currentDataTag())});
    }

    void optionsReachKeptTopologies()
    {
        Fragment fragment = imported(contentsOf(dataPath(u"field/three-topologies.topology.yaml"_s)));
        restrictToNodes(fragment, expanded(u"gb[01-07]"_s));
        const Artifact artifact =
            makeArtifact(slurmYamlExporter, Cluster(fragment.topology), {.blocks = {.sizes = {2, 4}}}, {});
        QVERIFY(!artifact.text.contains("08"));
        QCOMPARE(Cluster(imported(artifact.text).topology).blocks()->blockSizes, (std::vector{2, 4}));
        const Scratch scratch;
        QCOMPARE(codesOf(ExportJob(Project(fragment), {&slurmYamlExporter, {}, scratch.path(u"topology.conf"_s)})
                             .artifact()
                             .findings)
                     .mid(0, 1),
                 QStringList{u"wrong-file-name"_s});
    }
};

const bool layoutsRegistered = registerTest<LayoutsTest>();

} // namespace rackwright::test

#include "layouts_test.moc"
