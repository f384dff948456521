#include "core/planning/preview.h"
// Kueue's flavors, queues, Workloads and layers of slices.

#include "app/engine/load/loader.h"
#include "core/cluster/ledger.h"
#include "core/merge/removal.h"
#include "core/planning/gangs.h"
#include "core/planning/planning.h"
#include "exporters/kubernetes/manifest.h"
#include "exporters/writing/kubeobjects.h"
#include "tests/support/kubeobjects.h"
#include "tests/support/kubesite.h"
#include "tests/support/support.h"

#include <QRandomGenerator>

namespace rackwright::test {

class KueueTest : public QObject {
    Q_OBJECT

    static QJsonObject object(const QString& kind, const QString& name, const QString& spec)
    {
        const bool isNamespaced = kind == u"LocalQueue" || kind == u"Workload";
        return with(kube::makeObject(u"kueue.x-k8s.io/v1beta2"_s, kind, name, isNamespaced ? u"default"_s : QString()),
                    u"spec"_s, json(u'{' + spec + u'}'));
    }

    static QJsonObject topology(const QString& name, const QString& levels)
    {
        return object(u"Topology"_s, name,
                      u"'levels': [{'nodeLabel': '%1'}]"_s.arg(levels.split(u' ').join(u"'}, {'nodeLabel': '")));
    }

    static QJsonObject flavor(const QString& name, const QString& more = u"'topologyName': 'racks'"_s)
    {
        return object(u"ResourceFlavor"_s, name, u"'nodeLabels': {'pool': '%1'}, %2"_s.arg(name.left(3), more));
    }

    /// Each quota is a flavor and its GPUs, such as "old=8".
    static QJsonObject clusterQueue(const QString& quotas, const QString& name = u"gpus"_s)
    {
        QStringList flavors;
        for (const QString& quota : quotas.split(u' ')) {
            flavors.push_back(
                u"{'name': '%1', 'resources': [{'name': 'nvidia.com/gpu', 'nominalQuota': %2}, {'name': 'memory', 'nominalQuota': '1Ti'}]}"_s
                    .arg(quota.section(u'=', 0, 0), quota.section(u'=', 1)));
        }
        return object(u"ClusterQueue"_s, name,
                      u"'namespaceSelector': {}, 'resourceGroups': [{'flavors': [%1]}]"_s.arg(flavors.join(u',')));
    }

    /// Rack a has 3 old nodes and b has 2 new ones, of 4 GPUs each. An object replaces one of its kind and name.
    static QJsonArray siteWith(const QJsonArray& changes)
    {
        QJsonArray all{topology(u"racks"_s, u"rack kubernetes.io/hostname"_s), flavor(u"old"_s), flavor(u"new"_s),
                       clusterQueue(u"old=100 new=100"_s),
                       object(u"LocalQueue"_s, u"team"_s, u"'clusterQueue': 'gpus'"_s)};
        for (const QString& name : u"a1 a2 a3 b1 b2"_s.split(u' ')) {
            all.push_back(
                nodeObject(name, 4, {{u"rack"_s, name.left(1)}, {u"pool"_s, name < u"b" ? u"old"_s : u"new"_s}}));
        }
        for (const auto& change : changes) {
            all.push_back(change);
        }
        return all;
    }

    static QString gang(int pods, const QString& more = u" --required rack"_s)
    {
        return u"--policy kueue --gpus-per-pod 4 --pods %1%2"_s.arg(pods).arg(more);
    }

    static QJsonObject waitingWorkload()
    {
        return with(
            object(
                u"Workload"_s, u"job-train-1f2e3"_s,
                u"'queueName': 'team', 'podSets': [{'name': 'main', 'count': 2, 'topologyRequest': {'required': 'rack'}, 'template': {'spec': {'containers': [{'resources': {'limits': {'nvidia.com/gpu': '4'}}}]}}}]"_s),
            u"metadata|ownerReferences"_s, json(u"[{'kind': 'Job', 'name': 'train'}]"_s));
    }

    static QString onTwoHosts()
    {
        return u"{'levels': ['kubernetes.io/hostname'], 'slices': [{'domainCount': 2, 'podCounts': {'universal': 1}, 'valuesPerLevel': [{'individual': {'prefix': 'a', 'roots': ['1', '2']}}]}]}"_s;
    }

    static QJsonObject admittedWorkload(const QString& assignment = onTwoHosts())
    {
        return with(
            waitingWorkload(), u"status|admission"_s,
            json(
                u"{'clusterQueue': 'gpus', 'podSetAssignments': [{'name': 'main', 'count': 2, 'flavors': {'nvidia.com/gpu': 'old'}, 'resourceUsage': {'nvidia.com/gpu': '8'}, 'topologyAssignment': %1}]}"_s
                    .arg(assignment)));
    }

    static QJsonObject podOfWorkload(const QString& name, const QString& node)
    {
        return with(podObject(name, node, 4, {{u"job-name"_s, u"train"_s}, {u"kueue.x-k8s.io/podset"_s, u"main"_s}}),
                    u"metadata|annotations|kueue.x-k8s.io/workload"_s, u"job-train-1f2e3"_s);
    }

    static QString manifestOf(const KubeSite& site, const QString& flags)
    {
        const Cluster cluster(site.fragment.topology);
        const GangRequest request = required(parseGangWords(flags.split(u' ')).value);
        return QString::fromUtf8(
            kube::writeManifest(cluster, request, {}, false, kube::manifestOptionsFor(cluster, request)).text);
    }

    /// One block, with racks such as "1,4 3,4": the GPUs of each node, which are named x1, x2 and so on.
    static KubeSite blockOf(const QString& racks)
    {
        QJsonArray all{topology(u"blocks"_s, u"block rack kubernetes.io/hostname"_s)};
        int rack = 0;
        for (const QString& nodes : racks.split(u' ')) {
            ++rack;
            for (const QString& gpus : nodes.split(u',')) {
                all.push_back(nodeObject(u"x%1"_s.arg(all.size()), gpus.toInt(),
                                         {{u"block"_s, u"b"_s}, {u"rack"_s, u"r%1"_s.arg(rack)}}));
            }
        }
        return KubeSite(all);
    }

    static QString layered(int pods, const QString& sizes, const QString& levels = u"rack,kubernetes.io/hostname"_s)
    {
        return u"--policy kueue --pods %1 --gpus-per-pod 1 --required block --slice-size %2 --slice-level %3"_s.arg(
            QString::number(pods), sizes, levels);
    }

    static QString countsOf(const KubeSite& site, const QString& flags)
    {
        QStringList parts;
        for (const Holding& holding : site.place(flags).holdings) {
            parts.push_back(
                u"%1:%2"_s.arg(site.fragment.topology.nodes[holding.node].name).arg(holding.resources.pods));
        }
        return parts.join(u' ');
    }

private Q_SLOTS:
    void takesTheFirstFlavorThatFitsAndNeverSpansTwo()
    {
        const KubeSite site(siteWith({}));
        QCOMPARE(site.codes(), QString());
        QCOMPARE(site.caveatsOf(gang(2)), QString());
        QCOMPARE(site.nodesFor(gang(2)), u"a[1-2]"_s); // although b is tighter
        QCOMPARE(site.nodesFor(gang(2, u" --selector pool=new"_s)), u"b[1-2]"_s);
        QCOMPARE(
            site.place(gang(4, {})).reason,
            u"Flavor old: It needs room for 4 pods and the cluster has room for 3. Flavor new: It needs room for 4 pods and the cluster has room for 2."_s);
        QCOMPARE(site.nodesFor(u"--policy kai --gpus-per-pod 4 --pods 5"_s), u"a[1-3],b[1-2]"_s);
        const KubeSite reversed(siteWith({clusterQueue(u"new=100 old=100"_s)}));
        QCOMPARE(reversed.nodesFor(gang(1)), u"b1"_s);
        QCOMPARE(reversed.nodesFor(gang(3)), u"a[1-3]"_s);
    }

    void followsAFlavorsTaintsTolerationsAndTopology()
    {
        const QString taint = u"[{'key': 'team', 'value': 'x', 'effect': 'NoSchedule'}]"_s;
        const QJsonObject node =
            with(nodeObject(u"a1"_s, 4, {{u"rack"_s, u"a"_s}, {u"pool"_s, u"old"_s}}), u"spec|taints"_s, json(taint));
        VERIFY_CONTAINS(KubeSite(siteWith({node})).place(gang(3)).reason, u"1 node tainted team");
        QCOMPARE(
            KubeSite(siteWith({node, with(flavor(u"old"_s), u"spec|tolerations"_s, json(taint))})).nodesFor(gang(3)),
            u"a[1-3]"_s);
        const KubeSite guarded(siteWith({with(flavor(u"old"_s), u"spec|nodeTaints"_s, json(taint))}));
        QCOMPARE(guarded.nodesFor(gang(1)), u"b1"_s);
        QCOMPARE(guarded.nodesFor(gang(1, u" --tolerate team"_s)), u"a1"_s);
        const KubeSite flat(siteWith(
            {topology(u"hosts"_s, u"kubernetes.io/hostname"_s), flavor(u"old"_s, u"'topologyName': 'hosts'"_s)}));
        QCOMPARE(flat.nodesFor(gang(1)), u"b1"_s);
        QCOMPARE(flat.nodesFor(gang(1, {})), u"a1"_s);
    }

    void aQueueWithoutTopologyTakesOnlyPlainJobs()
    {
        const KubeSite site(siteWith({flavor(u"old"_s, u"'tolerations': []"_s), clusterQueue(u"old=100"_s)}));
        VERIFY_CONTAINS(site.place(gang(1)).reason, u"The flavor old has no topologyName");
        QCOMPARE(site.nodesFor(gang(1, {})), u"a1"_s);
        VERIFY_CONTAINS(site.caveatsOf(gang(1, {})), u"kube-scheduler picks its nodes");
        QVERIFY(!manifestOf(site, gang(1, {})).contains(u"unconstrained"));
        VERIFY_CONTAINS(manifestOf(KubeSite(siteWith({})), gang(1, {})), u"unconstrained");
    }

    void waitsForQuota()
    {
        const QJsonObject queue =
            with(clusterQueue(u"old=12 new=4"_s), u"status|flavorsReservation"_s,
                 json(u"[{'name': 'old', 'resources': [{'name': 'nvidia.com/gpu', 'total': '8'}]}]"_s));
        // The status counts the Workload too, which must not be charged twice.
        for (const QJsonArray& objects : {siteWith({queue}), siteWith({queue, admittedWorkload()}),
                                          siteWith({clusterQueue(u"old=12 new=4"_s), admittedWorkload(u"{}"_s)})}) {
            const KubeSite site(objects);
            QVERIFY(site.nodesFor(gang(1)).startsWith(u'a'));
            QCOMPARE(site.place(gang(2)).state, PlacementState::Pending);
            QCOMPARE(
                site.place(gang(2)).reason,
                u"It waits for quota: it needs 8 of nvidia.com/gpu in the flavor old, and the ClusterQueue gpus has 4 of its 12 left. It needs 8 of nvidia.com/gpu in the flavor new, and the whole quota of the ClusterQueue gpus is 4."_s);
        }
        const KubeSite site(siteWith({}));
        VERIFY_CONTAINS(site.place(gang(3, u" --memory-per-pod 400Gi"_s)).reason, u"1200Gi of memory");
        QCOMPARE(site.place(gang(1, u" --cpus-per-pod 1"_s)).reason,
                 u"It asks for cpu, which the ClusterQueue gpus does not cover."_s);
    }

    void plannedGangsTakeQuotaFlavorByFlavor()
    {
        // Both flavors have the same nodes.
        const KubeSite site(siteWith({flavor(u"old-spare"_s), clusterQueue(u"old=4 old-spare=4"_s)}));
        const Cluster cluster(site.fragment.topology);
        Scenario scenario = site.fragment.scenario;
        const JobOptions options = JobOptions::parse(gang(1));
        const auto place = [&] { return cluster.gangs().place(*options.gang(), Ledger(cluster, scenario).podRoom()); };
        for (const QString& name : {u"old"_s, u"old-spare"_s}) {
            QCOMPARE(describeAdmission(cluster, scenario, *options.gang(), place().holdings),
                     name + u" in the ClusterQueue gpus"_s);
            scenario.jobs.add({.options = options});
            QCOMPARE(placeQueue(cluster, scenario), 1);
        }
        VERIFY_CONTAINS(place().reason, u"It waits for quota");
        scenario.jobs[JobId(0)].requeue();
        QCOMPARE(place().state, PlacementState::Placed);
    }

    void choosesItsQueue()
    {
        const KubeSite site(siteWith(
            {clusterQueue(u"new=8"_s, u"other"_s), object(u"LocalQueue"_s, u"vip"_s, u"'clusterQueue': 'other'"_s),
             object(u"LocalQueue"_s, u"worn"_s, u"'clusterQueue': 'other', 'stopPolicy': 'Hold'"_s)}));
        QCOMPARE(site.nodesFor(gang(1, u" --queue vip"_s)), u"b1"_s);
        QCOMPARE(site.nodesFor(gang(1, u" --queue default/team"_s)), u"a1"_s);
        QCOMPARE(site.caveatsOf(gang(1, u" --queue vip"_s)), QString());
        VERIFY_CONTAINS(site.caveatsOf(gang(1)), u"This assumes the ClusterQueue gpus");
        VERIFY_CONTAINS(site.place(gang(1, u" --queue elsewhere/vip"_s)).reason, u"No LocalQueue matches");
        VERIFY_CONTAINS(site.place(gang(1, u" --queue worn"_s)).reason, u"is stopped");
        VERIFY_CONTAINS(manifestOf(site, gang(1)), u"queue-name: team");
        VERIFY_CONTAINS(parseGangWords(gang(1, u" --queue a/b/c"_s).split(u' ')).error, u"NAMESPACE/NAME");
        VERIFY_CONTAINS(KubeSite(siteWith({clusterQueue(u"old=8 lost=8"_s)})).place(gang(1)).reason,
                        u"its flavor lost is missing");
    }

    void borrowsAndLendsInACohort()
    {
        const auto member = [](const QString& name, const QString& quota) {
            return with(clusterQueue(u"old="_s + quota, name), u"spec|cohortName"_s, u"all"_s);
        };
        const auto nodesFor = [](int pods, const QJsonObject& own, const QJsonObject& sibling) {
            return KubeSite(siteWith({own, sibling})).nodesFor(gang(pods));
        };
        const QJsonObject own = member(u"gpus"_s, u"4"_s);
        QCOMPARE(nodesFor(3, own, member(u"other"_s, u"8"_s)), u"a[1-3]"_s);
        QCOMPARE(nodesFor(3, own, clusterQueue(u"old=8"_s, u"other"_s)), QString());
        QCOMPARE(nodesFor(2, own, member(u"other"_s, u"8,'lendingLimit':4"_s)), u"a[1-2]"_s);
        QCOMPARE(nodesFor(3, own, member(u"other"_s, u"8,'lendingLimit':4"_s)), QString());
        QCOMPARE(nodesFor(3, member(u"gpus"_s, u"4,'borrowingLimit':4"_s), member(u"other"_s, u"8"_s)), QString());
        const QJsonObject borrower =
            with(member(u"other"_s, u"4"_s), u"status|flavorsReservation"_s,
                 json(u"[{'name': 'old', 'resources': [{'name': 'nvidia.com/gpu', 'total': '8'}]}]"_s));
        QCOMPARE(nodesFor(1, own, borrower), QString());
    }

    void takesOnlyTheNamespacesThatItNames()
    {
        const auto placed = [](const QString& selector) {
            return KubeSite(siteWith({with(clusterQueue(u"old=8"_s), u"spec|namespaceSelector"_s, json(selector))}))
                .place(gang(1));
        };
        VERIFY_CONTAINS(placed(u"{'matchLabels': {'kubernetes.io/metadata.name': 'team'}}"_s).reason,
                        u"leaves out the namespace default");
        QCOMPARE(
            placed(
                u"{'matchExpressions': [{'key': 'kubernetes.io/metadata.name', 'operator': 'In', 'values': ['a', 'default']}]}"_s)
                .state,
            PlacementState::Placed);
    }

    void waitsBehindAStuckGangOnlyInAStrictQueue()
    {
        for (const QString& strategy : {u"StrictFIFO"_s, u"BestEffortFIFO"_s}) {
            const KubeSite site(
                siteWith({with(clusterQueue(u"old=4"_s), u"spec|queueingStrategy"_s, strategy), waitingWorkload()}));
            const Preview tried =
                preview(Cluster(site.fragment.topology), site.fragment.scenario, JobOptions::parse(gang(1)));
            QCOMPARE(tried.scheduled.state,
                     strategy == u"StrictFIFO" ? PlacementState::Pending : PlacementState::Placed);
            Scenario scenario = site.fragment.scenario;
            scenario.jobs.add({.options = JobOptions::parse(gang(1))});
            QCOMPARE(placeQueue(Cluster(site.fragment.topology), scenario), strategy == u"StrictFIFO" ? 0 : 1);
        }
    }

    void namesWhatItDoesNotFollow_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* path, const char* value, const char* said) {
            QTest::newRow(path) << QString::fromUtf8(path) << QString::fromUtf8(value) << QString::fromUtf8(said);
        };
        row("cohortName", "'all'", "cohort all is taken to have no parent");
        row("cohort", "'early'", "cohort early is taken to have no parent");
        row("preemption|withinClusterQueue", "'LowerPriority'", "uses preemption");
        row("queueingStrategy", "'StrictFIFO'", "StrictFIFO");
        row("namespaceSelector|matchLabels", "{'a': 'b'}", "namespaceSelector");
        row("admissionChecksStrategy|admissionChecks", "[{'name': 'provision'}]", "provision");
    }

    void namesWhatItDoesNotFollow()
    {
        QFETCH(const QString, path);
        QFETCH(const QString, value);
        QFETCH(const QString, said);
        const KubeSite site(siteWith({with(clusterQueue(u"old=8"_s), u"spec|"_s + path, json(value))}));
        VERIFY_CONTAINS(site.caveatsOf(gang(1)), said);
    }

    void keepsTheNodesOfAnAdmittedGang_data()
    {
        QTest::addColumn<QJsonArray>("objects");
        QTest::newRow("no pods") << QJsonArray{admittedWorkload()};
        QTest::newRow("one bound, one not")
            << QJsonArray{admittedWorkload(), podOfWorkload(u"p0"_s, u"a2"_s), podOfWorkload(u"p1"_s, {})};
        QTest::newRow("all bound") << QJsonArray{admittedWorkload(), podOfWorkload(u"p0"_s, u"a1"_s),
                                                 podOfWorkload(u"p1"_s, u"a2"_s)};
        QTest::newRow("v1beta1") << QJsonArray{admittedWorkload(
            u"{'levels': ['kubernetes.io/hostname'], 'domains': [{'values': ['a1'], 'count': 1}, {'values': ['a2'], 'count': 1}]}"_s)};
        QTest::newRow("by rack") << QJsonArray{
            admittedWorkload(
                u"{'levels': ['rack'], 'slices': [{'domainCount': 1, 'podCounts': {'individual': [2]}, 'valuesPerLevel': [{'universal': 'a'}]}]}"_s),
            podOfWorkload(u"p0"_s, u"a1"_s)};
    }

    void keepsTheNodesOfAnAdmittedGang()
    {
        QFETCH(const QJsonArray, objects);
        const KubeSite site(siteWith(objects));
        QCOMPARE(site.gpus(), u"20 GPUs, 8 in use, 12 free"_s);
        QCOMPARE(site.fragment.scenario.jobs.size(), 1);
        const Job& job = site.fragment.scenario.jobs[JobId(0)];
        QCOMPARE(job.name, u"train"_s);
        QCOMPARE(job.options.gang()->pods, 2);
        QCOMPARE(job.options.gang()->queue, u"default/team"_s);
        QCOMPARE(site.nodesFor(gang(1)), u"a3"_s);
        QCOMPARE(site.nodesFor(gang(2)), u"b[1-2]"_s);
    }

    void aWorkloadWaitsAsAJobUntilItHasFinished()
    {
        const KubeSite site(siteWith({waitingWorkload()}));
        QCOMPARE(site.fragment.scenario.jobs.size(), 1);
        QCOMPARE(site.fragment.scenario.jobs[JobId(0)].options.text(),
                 u"--policy kueue --pods 2 --gpus-per-pod 4 --required rack --queue default/team"_s);
        const KubeSite later(siteWith(
            {with(admittedWorkload(), u"status|conditions"_s, json(u"[{'type': 'Finished', 'status': 'True'}]"_s))}));
        QCOMPARE(later.fragment.scenario.jobs.size(), 0);
    }

    void refusesAnAssignmentThatLacksDomains()
    {
        const QJsonObject damaged =
            admittedWorkload(onTwoHosts().replace(u"'domainCount': 2"_s, u"'domainCount': 9"_s));
        VERIFY_CONTAINS(textOf(tryImport(kube::toJsonList({damaged})).findings), u"topologyAssignment");
    }

    void joinsFilesAndForgetsARemovedOne()
    {
        Scratch scratch;
        Fragment all = required(
            loadSources({{scratch.write(u"site.json"_s, kube::toJsonList(siteWith({clusterQueue(u"old=8"_s)}))),
                          scratch.write(u"pods.json"_s, kube::toJsonList({podOfWorkload(u"p0"_s, u"a1"_s)})),
                          scratch.write(u"workloads.json"_s, kube::toJsonList({admittedWorkload()}))}})
                .value);
        QCOMPARE(all.topology.hostList(all.scenario.jobs[JobId(0)].nodes), u"a[1-2]"_s);
        const Cluster cluster(all.topology);
        VERIFY_CONTAINS(
            cluster.gangs().place(*JobOptions::parse(gang(1)).gang(), Ledger(cluster, all.scenario).podRoom()).reason,
            u"has 0 of its 8 left");
        removeSource(all, all.topology.kubernetes.flavors.at(0).origin.source);
        const KubernetesSetup& setup = all.topology.kubernetes;
        QVERIFY(setup.flavors.empty() && setup.clusterQueues.empty() && setup.localQueues.empty());
    }

    /// The numbers are those of Kueue's own tests.
    void placesSlicesWithinSlices()
    {
        QCOMPARE(countsOf(blockOf(u"1,4 3,4"_s), layered(8, u"4,2"_s)), u"x2:4 x3:2 x4:2"_s);
        QCOMPARE(countsOf(blockOf(u"1,4 3,4"_s), layered(8, u"4"_s, u"rack"_s)), u"x1:1 x2:3 x3:3 x4:1"_s);
        QCOMPARE(blockOf(u"3,3,0"_s).place(layered(6, u"6,2"_s)).state, PlacementState::Pending);
        QCOMPARE(blockOf(u"4 4 4"_s).place(layered(12, u"6,2"_s)).state, PlacementState::Pending);
        QCOMPARE(
            blockOf(u"7,4 7,3"_s).place(layered(16, u"8,4"_s)).reason,
            u"It needs room for 16 pods, in slices of 8 that each stay within one rack, divided into slices of 4 within one node, in one block. The roomiest, b, has room for 8."_s);
    }

    void everyLayerStaysWhole()
    {
        QRandomGenerator random(3);
        int placed = 0;
        for (int round = 0; round < 40; ++round) {
            QStringList racks;
            for (int rack = 0; rack < 3; ++rack) {
                racks.push_back(u"%1,%2,%3"_s.arg(random.bounded(9)).arg(random.bounded(9)).arg(random.bounded(9)));
            }
            const KubeSite site = blockOf(racks.join(u' '));
            // The racks lie between the two layers.
            const Placement placement = site.place(layered(30, u"6,3"_s, u"block,kubernetes.io/hostname"_s));
            qint64 room = 0;
            for (const QString& gpus : racks.join(u',').split(u',')) {
                room += gpus.toInt() / 3 * 3;
            }
            QCOMPARE(placement.state, room >= 30 ? PlacementState::Placed : PlacementState::Pending);
            QVERIFY(std::ranges::all_of(placement.holdings,
                                        [](const Holding& each) { return each.resources.pods % 3 == 0; }));
            placed += placement.nodes.empty() ? 0 : 1;
        }
        QVERIFY(placed > 5 && placed < 35);
    }

    void rejectsLayersThatKueueRefuses()
    {
        const KubeSite site = blockOf(u"8,8"_s);
        VERIFY_CONTAINS(site.place(layered(8, u"4,3"_s)).reason, u"cannot be divided");
        VERIFY_CONTAINS(site.place(layered(8, u"4,2"_s, u"rack,block"_s)).reason, u"does not lie below");
        VERIFY_CONTAINS(
            site.place(layered(8, u"4,2"_s) + u" --policy kai --levels block,rack,kubernetes.io/hostname"_s).reason,
            u"only one layer");
        VERIFY_CONTAINS(parseGangWords(layered(8, u"4"_s).split(u' ')).error, u"same number of layers");
    }

    void layersGoFromTheManifestToPodsAndBack()
    {
        const KubeSite site = blockOf(u"8,8"_s);
        const GangRequest request = required(parseGangWords(layered(8, u"4,2"_s).split(u' ')).value);
        const QJsonArray objects =
            kube::writeManifest(Cluster(site.fragment.topology), request, {}, false, {}).publication.objects();
        const QJsonValue notes = objects.last()[u"spec"][u"template"][u"metadata"][u"annotations"];
        QCOMPARE(notes.toObject().keys(),
                 (QStringList{u"kueue.x-k8s.io/podset-required-topology"_s,
                              u"kueue.x-k8s.io/podset-slice-required-topology-constraints"_s}));
        const KubeSite read({nodeObject(u"n1"_s, 4), with(podObject(u"p"_s, {}, 1), u"metadata|annotations"_s, notes)});
        QCOMPARE(read.fragment.scenario.jobs[JobId(0)].options.text(), layered(1, u"4,2"_s));
    }
};

const bool kueueRegistered = registerTest<KueueTest>();

} // namespace rackwright::test

#include "kueue_test.moc"
