#include "core/analysis/checks.h"
#include "core/analysis/coverage.h"
#include "exporters/projectwriter.h"
#include "importers/recognition.h"
#include "tests/support/services.h"
#include <QRegularExpression>

namespace rackwright::test {

class SavedSourcesTest : public QObject {
    Q_OBJECT

    static QStringList examples(const QString& names)
    {
        QStringList paths = names.split(u' ');
        std::ranges::transform(paths, paths.begin(), [](const QString& name) {
            return dataPath(name.contains(u'/') ? name : u"sources/"_s + name);
        });
        return paths;
    }

    static Fragment loaded(const LoadRequest& request, Fragment base = {})
    {
        Result<Fragment> result = loadSources(request, std::move(base));
        return required(std::move(result.value), textOf(result.findings));
    }

    static QStringList groupsOf(const Topology& topology, const Grouping& grouping)
    {
        QStringList groups;
        for (const NodeGroup& group : grouping.groups) {
            groups += group.isFact() ? QStringList{topology.hostList(group.nodes)} : QStringList();
        }
        groups.sort();
        return groups;
    }

    static QStringList cablesOf(const Topology& topology)
    {
        QStringList cables;
        for (const Cable& cable : topology.cables) {
            QStringList ends{topology.placeOf(cable.from), topology.placeOf(cable.to)};
            ends.sort();
            cables += ends.filter(u"0x"_s).isEmpty() ? QStringList{ends.join(u" - ") + u' ' + cable.rate.toString()}
                                                     : QStringList();
        }
        cables.sort();
        return cables;
    }

    static QStringList positionsOf(const Topology& topology)
    {
        QStringList positions;
        for (const Node& node : topology.nodes) {
            positions.push_back(u"%1@%2/%3"_s.arg(node.name, node.rack ? topology.racks[node.rack].name : QString(),
                                                  QString::number(node.rackUnit)));
        }
        return positions;
    }

private Q_SLOTS:
    void everyFormGivesTheSameCluster_data()
    {
        QTest::addColumn<QString>("names");
        for (const char* names :
             {"aws-topology-page2.xml aws-instances.xml aws-topology-page1.xml",
              "aws-instances-cli.json aws-topology-cli.json", "gcp-instances.json", "gcp-instances-cli.json",
              "oci-compute-hosts.json oci-instances.json", "oci-compute-hosts-cli.json oci-instances.json",
              "oci-imds-pdsh.txt", "nebius-instances.json", "nebius-instances-cli.json",
              "nscale-radar-v1.json nscale-instances.json", "nscale-instances.json nscale-radar-v2.json",
              "lambda-topology.json lambda-instances.json", "crusoe-instances.json", "crusoe-instances-cli.json",
              "netq-topology.json netq-compute-nodes.json", "netq-topology.json nvlink-pdsh-q.txt",
              "nvlink-pdsh-csv.txt netq-topology.json", "netq-topology.json nvlink-clush-b.txt"}) {
            QTest::newRow(names) << QString::fromLatin1(names);
        }
    }
    void everyFormGivesTheSameCluster()
    {
        QFETCH(const QString, names);
        const Result<Fragment> result = loadSources({examples(names)});
        QVERIFY2(!hasError(result.findings), qPrintable(textOf(result.findings)));
        const Cluster cluster(required(result.value).topology);
        const QStringList pairs{u"gpu-[01-02]"_s, u"gpu-[03-04]"_s};
        QCOMPARE(leavesOf(cluster), pairs);
        QCOMPARE(groupsOf(cluster.topology, cluster.domains), pairs);
        QCOMPARE(cluster.topology.nodes.size(), 5);
        QCOMPARE(
            coverageOf(cluster.topology, cluster.hierarchy, cluster.topology.domains[DomainId(0)].origin.source).text,
            u"No domain for 1 of 5 nodes"_s);
    }

    void pathsRunFromTheLeafAndIdsStayExact()
    {
        const auto firstOf = [](const QString& name) {
            const Cluster cluster(loaded({examples(name)}).topology);
            const auto node = std::ranges::find_if(cluster.topology.nodes,
                                                   [](const Node& each) { return static_cast<bool>(each.domain); });
            return node->instanceId + u' ' + cluster.hierarchy.tiersOf(cluster.topology.findNode(node->name)).value(2);
        };
        QCOMPARE(firstOf(u"gcp-instances.json"_s), u"9007199254740993 us-central1-cluster-demo"_s);
        QCOMPARE(firstOf(u"aws-topology-cli.json"_s), u"i-0aa00000000000001 nn-1c000000000000001"_s);
        QCOMPARE(firstOf(u"oci-compute-hosts.json"_s), u"ocid1.instance.oc1.iad.example1 hpcisland-example1"_s);
        QVERIFY(firstOf(u"lambda-topology.json"_s).endsWith(u" core-1"));
    }

    void aHostInDetailAddsItsRack()
    {
        QCOMPARE(
            positionsOf(loaded({examples(u"oci-compute-hosts-cli.json oci-compute-host-cli.json oci-instances.json"_s)})
                            .topology)
                .mid(0, 2),
            (QStringList{u"gpu-01@rack-17/0"_s, u"gpu-02@/0"_s}));
    }

    void saysWhatIsMissingOrWrong()
    {
        QCOMPARE(codesOf(loadSources({examples(u"aws-topology-page1.xml"_s)}).findings),
                 QStringList{u"missing-page"_s});
        VERIFY_CONTAINS(textOf(loadSources({examples(u"aws-error.xml"_s)}).findings),
                        u"error reply (RequestLimitExceeded: Slow down.)");
        QCOMPARE(codesOf(loadSources({examples(u"aws-instances.xml"_s)}).findings), QStringList{u"no-topology"_s});
        for (const QString& name : {u"aws-topology-page2.xml"_s, u"gcp-instances.json"_s, u"netq-topology.json"_s}) {
            const QByteArray cut = exampleReply(name).chopped(300);
            const Finding fault = tryImport(cut).findings.at(0);
            QCOMPARE(fault.code, u"damaged-reply"_s);
            QVERIFY(std::abs(fault.line - lineAt(cut, cut.size())) <= 1);
        }
        const Topology numbered = loaded({examples(u"aws-topology-cli.json"_s)}).topology;
        QVERIFY(codesOf(checkTopology(numbered, buildHierarchy(numbered))).contains(u"no-host-names"));
    }

    void aSubBlockOfEightGpuMachinesIsNoDomain()
    {
        const Topology topology =
            imported(exampleReply(u"gcp-instances.json"_s).replace("a4x-highgpu-4g", "a3-highgpu-8g")).topology;
        QCOMPARE(topology.domains.size(), 0);
        QCOMPARE(topology.gpuCount(), 40);
    }

    void aLeafIdThatRepeatsUnderTwoSpinesIsTwoLeaves()
    {
        const Cluster cluster(
            imported(
                R"({"results": [{"server_id": "a", "network_node_path": ["c", "1", "1"]}, {"server_id": "b", "network_node_path": ["c", "2", "1"]}]})")
                .topology);
        QCOMPARE(leavesOf(cluster), (QStringList{u"a"_s, u"b"_s}));
    }

    void namesJoinSourcesInAnyOrderAndOutlastARefresh()
    {
        Scratch scratch;
        const QString list = scratch.write(u"aws.json"_s, exampleReply(u"aws-topology-cli.json"_s));
        const QString conf =
            scratch.write(u"slurm.conf"_s, "ClusterName=c\nNodeName=gpu-[01-05] CPUs=144 Gres=gpu:4\n");
        const QStringList names = examples(u"aws-instances-cli.json"_s);
        for (Fragment merged : {loaded({{list, conf}, names}), loaded({names}, loaded({{list}}))}) {
            merged = loaded({{conf, list}}, merged);
            const Node& node = merged.topology.nodes[merged.topology.findNode(u"gpu-03")];
            QCOMPARE(merged.topology.nodes.size(), 5);
            QCOMPARE(merged.topology.domains[node.domain].name, u"cb-0cb00000000000002"_s);
            QCOMPARE(merged.topology.hardware[node.hardware].origin.certainty, Certainty::Reported);
        }
    }

    void aRefreshedDumpReplacesItsCablesAndKeepsItsNames()
    {
        Scratch scratch;
        const QByteArray healthy = contentsOf(dataPath(u"field/healthy.ibnetdiscover"_s));
        const QString dump = scratch.write(u"dump"_s, healthy);
        const Fragment before = imported(writeProject(
            loaded({{dump, scratch.write(u"names"_s, "0x0200000100010100 \"first\"\n")}}).topology, {}, {}));
        scratch.write(u"dump"_s,
                      contentsOf(dataPath(u"field/faulty.ibnetdiscover"_s)).replace("gb-r1-n01", "gb-r1-n00"));
        const Result<Fragment> after = loadSources({{dump}}, before);
        const Topology topology = required(after.value).topology;
        QCOMPARE(textOf(after.findings), dump + u": no source lists gb-r1-n01 any more"_s);
        QCOMPARE((QList{topology.nodes.size(), topology.switchCount(), topology.linkCount(), topology.sources.size()}),
                 (QList{72, 25, 575, 2}));
        QVERIFY(topology.findSwitch(u"first"));
    }

    void everyInfiniBandListGivesTheSameCables()
    {
        const QByteArray dump = contentsOf(dataPath(u"field/faulty.ibnetdiscover"_s));
        const QStringList expected = cablesOf(imported(dump).topology);
        QCOMPARE(expected.size(), 575);
        for (const QString& suffix : {u"iblinkinfo"_s, u"iblinkinfo-lines"_s, u"ports"_s}) {
            const QByteArray text = contentsOf(dataPath(u"field/faulty."_s + suffix));
            QCOMPARE(cablesOf(imported(text).topology), expected);
            QCOMPARE(codesOf(tryImport(text.left(text.indexOf('\n', text.size() / 2) + 1)).findings),
                     QStringList{u"cut-short"_s});
            const Result<Fragment> both =
                loadSources({{dataPath(u"field/faulty.ibnetdiscover"_s), dataPath(u"field/faulty."_s + suffix)}});
            QCOMPARE(textOf(both.findings), QString());
            QCOMPARE(cablesOf(required(both.value).topology), expected);
        }
        const QByteArray dialect =
            "# This database file was automatically generated by IBDIAG\n# Running timestamp : 2026-08-25 17:45:38 UTC +0200\n"
            + QString::fromUtf8(dump.mid(dump.indexOf("vendid=")))
                  .replace(QRegularExpression(uR"(\[(\d+)\]\t)"_s), u"[\\1](\\1)\t"_s)
                  .toUtf8();
        QCOMPARE(cablesOf(imported(dialect).topology), expected);
        QCOMPARE(imported(dialect).topology.sources[SourceId(0)].time.toUTC().toString(Qt::ISODate),
                 u"2026-08-25T15:45:38Z"_s);
    }

    void theUserChoosesTheFabric()
    {
        const QStringList dump = examples(u"field/compute-and-storage.ibnetdiscover"_s);
        const Cluster usual(loaded({dump}).topology);
        QCOMPARE(leavesOf(usual).size(), 2);
        const FabricSummary storage = *std::ranges::find_if(usual.hierarchy.fabrics, &FabricSummary::isSecondary);
        const Fragment chosen = loaded({.sources = dump, .fabric = usual.topology.switches[storage.top].name});
        QCOMPARE(leavesOf(Cluster(imported(writeProject(chosen.topology, {}, {})).topology)).size(), 1);
        VERIFY_CONTAINS(textOf(loadSources({.sources = dump, .fabric = u"other"_s}).findings), u"6 nodes, 3 switches");
    }

    void aNodeHasADomainOnlyIfAllItsGpusAgree()
    {
        const QByteArray uuid = "02769b53-fcf0-4440-bab5-2fbea2045bd0";
        const Result<Fragment> result = tryImport(
            "$ pdsh -a nvidia-smi\na: " + uuid + ", 1\nb: " + uuid + ", 1\nb: " + uuid
            + ", 2\nc: [N/A], [N/A]\nd: ssh: connect to host d: No route\n"
              "pdsh@login: d: ssh exited with exit code 255\ne:  Fabric\ne:   State : In Progress\ne:   CliqueId : 1\ne:   ClusterUUID : "
            + uuid + "\nf: ClusterUUID : " + uuid + "\nf: CliqueId : 1\n");
        const Cluster cluster(required(result.value).topology);
        QCOMPARE(cluster.topology.nodes.size(), 6);
        QCOMPARE(groupsOf(cluster.topology, cluster.domains), QStringList{u"a,f"_s});
        QCOMPARE(codesOf(result.findings), (QStringList{u"collection-failed"_s, u"gpus-disagree"_s, u"no-answer"_s}));
        VERIFY_CONTAINS(textOf(tryImport(uuid + ", 1\n").findings), u"pdsh or clush");
    }

    void imexListsAreNamedByAMapOrByWhoHasThem()
    {
        Scratch scratch;
        const QString hosts =
            scratch.write(u"hosts"_s, "127.0.0.1 localhost\n192.0.2.1 gpu-01 alias\n192.0.2.2\tgpu-02\n");
        for (const QStringList& sources :
             {examples(u"nvlink-nodes_config.cfg netq-topology.json"_s) << hosts,
              QStringList{scratch.write(u"all"_s,
                                        "gpu-01: 10.0.0.1\ngpu-02: 10.0.0.2\ngpu-02: 10.0.0.1\ngpu-01: 10.0.0.2\n")}}) {
            const Cluster cluster(loaded({sources}).topology);
            QCOMPARE(groupsOf(cluster.topology, cluster.domains), QStringList{u"gpu-[01-02]"_s});
        }
    }

    void readsAWorkbookAsPeopleKeepThem()
    {
        const Topology topology =
            loaded({examples(u"inventory.xlsx netq-topology.json netq-compute-nodes.json"_s)}).topology;
        QCOMPARE(positionsOf(topology).join(u' '),
                 u"gpu-01@Süd, A01/2 gpu-02@Süd, A01/10 gpu-03@A02/2 gpu-04@A02/10 gpu-05@/0"_s);
        QCOMPARE(topology.nodes[NodeId(0)].heightUnits, 8);
        QCOMPARE(topology.racks[topology.nodes[NodeId(0)].rack].fittings.at(0).name, u"leaf-a"_s);
        QCOMPARE(codesOf(tryImport(exampleReply(u"inventory.xlsx"_s).chopped(200)).findings),
                 QStringList{u"workbook"_s});
    }

    void asksForColumnsThatAreUnclearAndRemembersThem()
    {
        Scratch scratch;
        const QString table = scratch.write(
            u"t.csv"_s,
            "Bestand\n\nGer\xE4t;Schrank;HE;Raum\ngpu-01;A;U3;1\ngpu-02;A;5,0;2\ngpu-03;B;10-17;1\nweb;B;top;1\n");
        const Finding unclear = loadSources({{table}}).findings.at(0);
        QCOMPARE(std::pair(unclear.code, unclear.line), std::pair(u"columns-unclear"_s, 3));
        const Settings columns{
            {u"host"_s, u"gerät"_s}, {u"rack"_s, u"Schrank"_s}, {u"unit"_s, u"HE"_s}, {u"row"_s, u"Raum"_s}};
        const Result<Fragment> result =
            loadSources({.sources = examples(u"netq-topology.json"_s) << table, .columns = {{table, columns}}});
        QCOMPARE(codesOf(result.findings), (QStringList{u"rack-unit"_s, u"only-in-inventory"_s}));
        const QString expected = u"gpu-01@1 A/3 gpu-02@2 A/5 gpu-03@B/10 gpu-04@/0 gpu-05@/0"_s;
        QCOMPARE(positionsOf(required(result.value).topology).join(u' '), expected);
        QCOMPARE(
            positionsOf(loaded({{table}}, imported(writeProject(result.value->topology, {}, {}))).topology).join(u' '),
            expected);
    }

    void aPlanIsTheFabricOnlyUntilTheRealOneIsKnown()
    {
        Scratch scratch;
        const QString dot = scratch.write(
            u"plan.dot"_s,
            "graph G {\n\"leaf-a\":\"swp1\" -- \"gpu-01\":\"eth1\"\n\"leaf-a\":\"swp9s1\" -- \"gpu-09\":\"eth1\"\n}\n");
        const QString ndt = scratch.write(
            u"plan.csv"_s,
            "#StartDevice,StartPort,EndDevice,EndPort\nLEAF-A,Port 21,spine,Blade 1_Port 2/3\nspine,Blade 1_Port 2/3,leaf-a,Port 21\n");
        QCOMPARE(cablesOf(loaded({{dot, ndt}}).topology),
                 (QStringList{u"gpu-01 eth1 - leaf-a port swp1 ?????"_s, u"gpu-09 eth1 - leaf-a port swp9s1 ?????"_s,
                              u"leaf-a port 21 - spine port Blade 1_Port 2/3 ?????"_s}));
        const QStringList real = examples(u"netq-topology.json"_s);
        for (const QStringList& sources : {QStringList{dot, ndt} + real, real + QStringList{dot, ndt}}) {
            const Topology topology = loaded({sources}).topology;
            QCOMPARE(cablesOf(topology), cablesOf(loaded({real}).topology));
            QCOMPARE((QList{topology.nodes.size(), topology.switchCount(), countOf(topology.plannedCables)}),
                     (QList{5, 4, 3}));
        }
        const Finding fault = importBytes("graph G {\n a -- b\n a -- ]\n}\n", contextFor({}, {})).findings.at(0);
        QCOMPARE(std::pair(fault.code, fault.line), std::pair(u"dot-syntax"_s, 3));
    }
};

const bool savedSourcesRegistered = registerTest<SavedSourcesTest>();

} // namespace rackwright::test

#include "savedsources_test.moc"
