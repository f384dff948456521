// What a Kubernetes node has behind the resources that it advertises, and whether it is in service.

#include "core/cluster/usage.h"
#include "core/model/kubesyntax.h"
#include "core/planning/planning.h"
#include "core/planning/preview.h"
#include "tests/support/kubeobjects.h"
#include "tests/support/kubesite.h"
#include "tests/support/support.h"

namespace rackwright::test {

class KubeGpusTest : public QObject {
    Q_OBJECT

    /// Reads "key=value,...", in which @ stands for NVIDIA's prefix.
    static Labels pairs(QString text)
    {
        return required(kube::parseSelector(text.replace(u'@', u"nvidia.com/"_s)).value);
    }

    /// An amount such as "3of4" is the allocatable number and the capacity.
    static QJsonObject nodeOffering(const QString& name, const QString& resources, const QString& labels = {})
    {
        QJsonObject node = nodeObject(name, 0, pairs(labels));
        const Labels amounts = pairs(resources);
        for (const auto& [resource, amount] : amounts.asKeyValueRange()) {
            node = with(node, u"status|allocatable|"_s + resource, amount.section(u"of"_s, 0, 0));
            node = with(node, u"status|capacity|"_s + resource, amount.section(u"of"_s, -1));
        }
        return node;
    }

    static QJsonObject podAsking(const QString& name, const QString& node, const QString& resources)
    {
        QJsonObject container;
        const Labels amounts = pairs(resources);
        for (const auto& [resource, amount] : amounts.asKeyValueRange()) {
            container = with(container, u"resources|limits|"_s + resource, amount);
        }
        return with(podObject(name, node, 0), u"spec|containers"_s, QJsonArray{container});
    }

private Q_SLOTS:
    void countsPhysicalGpus_data()
    {
        QTest::addColumn<QString>("resources");
        QTest::addColumn<QString>("labels");
        QTest::addColumn<QString>("pods");
        QTest::addColumn<QString>("gpus");
        QTest::addColumn<QString>("codes");
        const auto row = [](const char* name, const char* resources, const char* labels, const char* pods,
                            const char* gpus, const char* codes) {
            QTest::newRow(name) << QString::fromLatin1(resources) << QString::fromLatin1(labels)
                                << QString::fromLatin1(pods) << QString::fromLatin1(gpus) << QString::fromLatin1(codes);
        };
        row("plain", "@gpu=8", "@gpu.count=8,@gpu.replicas=1,@gpu.sharing-strategy=none", "@gpu=2",
            "8 GPUs, 2 in use, 6 free", "");
        row("network adapters", "@gpu=8,@mlnxnics=8,@hostdev=8,@rdma_shared_a=63,vpc.amazonaws.com/efa=32", "", "",
            "8 GPUs, 0 in use, 8 free", "");
        row("two models", "@gpu=2", "@gpu.count=1,@gpu.replicas=1", "", "2 GPUs, 0 in use, 2 free", "");
        row("named by model", "@a100=4", "@gpu.count=4", "@a100=3", "4 GPUs, 3 in use, 1 free", "");
        row("beside a display chip", "@gpu=2,gpu.intel.com/i915=10", "", "gpu.intel.com/i915=1",
            "2 GPUs, 0 in use, 2 free", "");

        row("AMD", "amd.com/gpu=8", "", "amd.com/gpu=8", "8 GPUs, 8 in use, 0 free", "");
        row("Gaudi", "habana.ai/gaudi=8", "", "habana.ai/gaudi=2", "8 GPUs, 2 in use, 6 free", "");
        row("TPU", "google.com/tpu=4", "", "google.com/tpu=4", "4 GPUs, 4 in use, 0 free", "");
        row("Ascend", "huawei.com/Ascend910=8", "", "huawei.com/Ascend910=8", "8 GPUs, 8 in use, 0 free", "");
        row("Neuron by core", "aws.amazon.com/neuron=16,aws.amazon.com/neuroncore=32", "",
            "aws.amazon.com/neuroncore=32", "16 GPUs, 16 in use, 0 free", "");
        row("Intel", "gpu.intel.com/i915=10", "", "gpu.intel.com/i915=1", "? GPUs, 0 in use, 0 free",
            "gpu-count-unknown");
        row("AMD partitions", "amd.com/cpx_nps4=64", "", "amd.com/cpx_nps4=64", "8 GPUs, 8 in use, 0 free",
            "divided-gpus");
        row("AMD partitions as GPUs", "amd.com/gpu=64", "amd.com/compute-memory-partition=cpx_nps4", "amd.com/gpu=1",
            "8 GPUs, 1 in use, 7 free", "divided-gpus");

        row("MIG, mixed", "@gpu=0,@mig-3g.40gb=16", "@gpu.count=8", "@mig-3g.40gb=16", "8 GPUs, 8 in use, 0 free",
            "divided-gpus");
        row("MIG on some", "@gpu=6,@mig-1g.10gb=14", "@gpu.count=8", "@mig-1g.10gb=9;@mig-1g.10gb=5;@gpu=1",
            "8 GPUs, 3 in use, 5 free", "divided-gpus");
        row("MIG without labels", "@mig-1g.10gb=4,@mig-2g.20gb=2,@mig-3g.40gb=1", "", "", "2 GPUs, 0 in use, 2 free",
            "divided-gpus");
        row("MIG, still offered whole", "@gpu=2,@mig-1g.10gb=6,@mig-2g.20gb=3", "@gpu.count=2", "",
            "2 GPUs, 0 in use, 2 free", "divided-gpus");
        row("MIG, undone", "@gpu=8,@mig-1g.10gb=0", "@gpu.count=8", "", "8 GPUs, 0 in use, 8 free", "");
        row("MIG, single", "@gpu=56", "@gpu.count=56,@gpu.product=A100-SXM4-40GB-MIG-1g.5gb", "@gpu=56",
            "8 GPUs, 8 in use, 0 free", "divided-gpus");
        row("MIG, limited by memory", "@gpu=32", "@gpu.count=32,@gpu.product=NVIDIA-H100-80GB-HBM3-MIG-1g.20gb", "",
            "8 GPUs, 0 in use, 8 free", "divided-gpus");
        row("MIG, balanced", "@mig-1g.10gb=8,@mig-2g.20gb=4,@mig-3g.40gb=4", "", "", "4 GPUs, 0 in use, 4 free",
            "divided-gpus");
        row("MIG, two halves", "@mig-3g.40gb=2,@mig-4g.40gb=2", "", "", "2 GPUs, 0 in use, 2 free", "divided-gpus");
        row("MIG, with slices left over", "@mig-3g.40gb=16", "", "", "8 GPUs, 0 in use, 8 free", "divided-gpus");
        row("MIG, no memory in the name", "@gpu=32", "@gpu.count=32,@gpu.product=NVIDIA-H200-MIG-1g.35gb", "",
            "8 GPUs, 0 in use, 8 free", "divided-gpus");
        row("MIG, memory rounded up", "@gpu=16", "@gpu.count=16,@gpu.product=NVIDIA-H200-MIG-3g.71gb", "",
            "8 GPUs, 0 in use, 8 free", "divided-gpus");
        row("MIG on a B300", "@gpu=16", "@gpu.count=16,@gpu.product=NVIDIA-GB300-MIG-1g.70gb", "",
            "4 GPUs, 0 in use, 4 free", "divided-gpus");
        row("MIG on an A30", "@gpu=8", "@gpu.count=8,@gpu.product=NVIDIA-A30-MIG-1g.6gb", "",
            "2 GPUs, 0 in use, 2 free", "divided-gpus");
        row("MIG, time-sliced", "@gpu=28", "@gpu.count=7,@gpu.replicas=4,@gpu.product=A100-SXM4-40GB-MIG-1g.5gb-SHARED",
            "", "1 GPUs, 0 in use, 1 free", "divided-gpus");
        row("MIG on GKE", "@gpu=14", "cloud.google.com/gke-gpu-partition-size=1g.5gb", "@gpu=1",
            "2 GPUs, 1 in use, 1 free", "divided-gpus");

        row("time-sliced", "@gpu=32", "@gpu.count=8,@gpu.replicas=4", "@gpu=1;@gpu=1", "8 GPUs, 2 in use, 6 free",
            "shared-gpus");
        row("MPS, full", "@gpu=20", "@gpu.replicas=10,@gpu.sharing-strategy=mps", "@gpu=1;@gpu=1;@gpu=1",
            "2 GPUs, 2 in use, 0 free", "shared-gpus");
        row("only the product says so", "@gpu=4", "@gpu.count=2,@gpu.product=Tesla-T4-SHARED", "",
            "2 GPUs, 0 in use, 2 free", "shared-gpus");
        row("only the count says so", "@gpu=16", "karpenter.k8s.aws/instance-gpu-count=4", "",
            "4 GPUs, 0 in use, 4 free", "shared-gpus");
        row("only the shape says so", "@gpu=10", "node.kubernetes.io/instance-type=g5.xlarge", "",
            "1 GPUs, 0 in use, 1 free", "shared-gpus");
        row("renamed, on a known shape", "@gpu=0,@gpu.shared=64", "node.kubernetes.io/instance-type=p5.48xlarge", "",
            "8 GPUs, 0 in use, 8 free", "divided-gpus");
        row("shared on GKE", "@gpu=8",
            "cloud.google.com/gke-gpu-sharing-strategy=time-sharing,cloud.google.com/gke-max-shared-clients-per-gpu=4",
            "", "2 GPUs, 0 in use, 2 free", "shared-gpus");
        row("renamed", "@gpu=0,@gpu.shared=16", "@gpu.count=4,@gpu.replicas=4", "@gpu.shared=1",
            "4 GPUs, 1 in use, 3 free", "divided-gpus");
        row("one of eight renamed", "@gpu=7,@gpu.small=8", "@gpu.count=8,@gpu.replicas=8", "@gpu.small=8",
            "8 GPUs, 1 in use, 7 free", "divided-gpus");
        row("labels ahead of the plug-in", "@gpu=8", "@gpu.count=8,@gpu.replicas=4", "", "8 GPUs, 0 in use, 8 free",
            "");
        row("shared, no count", "@gpu=8", "@gpu.product=Tesla-T4-SHARED", "@gpu=1", "? GPUs, 0 in use, 0 free",
            "gpu-count-unknown");
        row("more than a machine holds", "@gpu=100", "", "", "? GPUs, 0 in use, 0 free", "gpu-count-unknown");
        row("shared by memory", "aliyun.com/gpu-mem=160,aliyun.com/gpu-count=2", "aliyun.accelerator/nvidia_count=2",
            "aliyun.com/gpu-mem=40", "2 GPUs, 2 in use, 0 free", "divided-gpus");

        row("one unhealthy", "@gpu=3of4", "", "", "3 GPUs, 0 in use, 3 free", "missing-gpu");
        row("one gone", "@gpu=3", "@gpu.count=4", "", "3 GPUs, 0 in use, 3 free", "missing-gpu");
        row("one gone on CoreWeave", "@gpu=7", "gpu.nvidia.com/count=8", "", "7 GPUs, 0 in use, 7 free", "missing-gpu");
        row("one AMD unhealthy", "amd.com/gpu=7of8", "", "", "7 GPUs, 0 in use, 7 free", "missing-gpu");
        row("one gone from a known shape", "@gpu=7", "node.kubernetes.io/instance-type=p4d.24xlarge", "",
            "7 GPUs, 0 in use, 7 free", "missing-gpu");
        row("one shared gone", "@gpu=12", "@gpu.count=4,@gpu.replicas=4", "", "3 GPUs, 0 in use, 3 free",
            "missing-gpu shared-gpus");
        row("no plug-in", "", "@gpu.count=8", "", "? GPUs, 0 in use, 0 free", "missing-gpu");
    }

    void countsPhysicalGpus()
    {
        QFETCH(const QString, resources);
        QFETCH(const QString, labels);
        QFETCH(const QString, pods);
        QFETCH(const QString, gpus);
        QFETCH(const QString, codes);
        QJsonArray objects{nodeOffering(u"n1"_s, resources, labels)};
        for (const QString& pod : pods.split(u';', Qt::SkipEmptyParts)) {
            objects.push_back(podAsking(u"p%1"_s.arg(objects.size()), u"n1"_s, pod));
        }
        const KubeSite site(objects);
        QCOMPARE(site.gpus(), gpus);
        QCOMPARE(site.codes(), codes);
        QCOMPARE(site.stateOf(u"n1"_s), pods.isEmpty() ? u"free"_s : u"busy"_s);
    }

    void namesTheNodesThatLackGpus()
    {
        const KubeSite site({nodeOffering(u"n1"_s, u"@gpu=3of4"_s), nodeOffering(u"n2"_s, u"@gpu=3of4"_s),
                             nodeOffering(u"n3"_s, u"@gpu=4"_s), nodeOffering(u"n4"_s, u"@gpu=0of4"_s)});
        VERIFY_CONTAINS(textOf(site.findings), u"only 3 of 4 GPUs are allocatable on 2 nodes: n[1-2]");
        QCOMPARE(site.stateOf(u"n4"_s), u"failed"_s);
    }

    void hamiRegistersTheRealGpus()
    {
        const KubeSite site(
            {with(nodeOffering(u"n1"_s, u"@gpu=20"_s), u"metadata|annotations|hami.io/node-nvidia-register"_s,
                  u"GPU-aa,10,32768,100,V100,0,true:GPU-bb,10,32768,100,V100,0,true:"_s),
             podAsking(u"p"_s, u"n1"_s, u"@gpu=1,@gpumem=3000"_s)});
        QCOMPARE(site.gpus(), u"2 GPUs, 1 in use, 1 free"_s);
    }

    void annotationsAskForPartsToo()
    {
        const Labels group{{u"runai-gpu-group"_s, u"g"_s}};
        const auto half = [&group](const QString& name) {
            return with(podObject(name, u"n1"_s, 0, group), u"metadata|annotations|gpu-fraction"_s, u"0.5"_s);
        };
        QJsonArray objects{nodeObject(u"n1"_s, 4), half(u"a"_s), half(u"b"_s)};
        QCOMPARE(KubeSite(objects).gpus(), u"4 GPUs, 1 in use, 3 free"_s);
        objects.push_back(podObject(u"reservation"_s, u"n1"_s, 1, group));
        QCOMPARE(KubeSite(objects).gpus(), u"4 GPUs, 1 in use, 3 free"_s);
        const KubeSite mig(
            {nodeOffering(u"n1"_s, u"@mig-1g.5gb=2"_s, u"@gpu.count=1"_s),
             with(podObject(u"p"_s, u"n1"_s, 0), u"metadata|annotations|nvidia.com/mig-1g.5gb"_s, u"1"_s)});
        QCOMPARE(mig.gpus(), u"1 GPUs, 1 in use, 0 free"_s);
    }

    void aGangGetsTheReplicasThatItsSchedulerCounts()
    {
        for (const QString& labels :
             {u"@gpu.count=1,@gpu.replicas=14"_s, u"@gpu.count=14,@gpu.product=A100-SXM4-40GB-MIG-1g.5gb"_s}) {
            const KubeSite site({nodeOffering(u"n1"_s, u"@gpu=14"_s, labels), podAsking(u"p"_s, u"n1"_s, u"@gpu=4"_s)});
            QCOMPARE(site.place(u"--pods 11 --gpus-per-pod 1"_s).state, PlacementState::Pending);
            const Cluster cluster(site.fragment.topology);
            Scenario scenario = site.fragment.scenario;
            const JobOptions half = JobOptions::parse(u"--policy kueue --pods 1 --gpus-per-pod 5"_s);
            VERIFY_CONTAINS(preview(cluster, scenario, half).caveats.join(u' '), u"On 1 node, its pods get replicas");
            for (int count = 0; count < 3; ++count) {
                scenario.jobs.add({.options = half});
            }
            QCOMPARE(placeQueue(cluster, scenario), 2);
            QCOMPARE(Usage(cluster, scenario, 0).freeGpus, 0);
        }
    }

    void partsUnderAnotherNameAreNoGpusToAGang()
    {
        const KubeSite mixed({nodeOffering(u"n1"_s, u"@gpu=6,@mig-1g.10gb=14"_s, u"@gpu.count=8"_s),
                              podAsking(u"p"_s, u"n1"_s, u"@mig-1g.10gb=14"_s),
                              podAsking(u"q"_s, {}, u"@mig-1g.10gb=1"_s)});
        QCOMPARE(mixed.nodesFor(u"--pods 1 --gpus-per-pod 6"_s), u"n1"_s);
        VERIFY_CONTAINS(mixed.place(u"--pods 1 --gpus-per-pod 7"_s).reason, u"2 GPUs handed out in parts");
        const Job& waiting = *std::ranges::find(mixed.fragment.scenario.jobs, false, &Job::isPlaced);
        QCOMPARE(mixed.place(waiting.options.text()).state, PlacementState::Unknown);
    }

    void onlyTheReplicasOfAnEndingPodComeFree()
    {
        const KubeSite site(
            {nodeOffering(u"n1"_s, u"@gpu=4"_s, u"@gpu.replicas=4"_s), podObject(u"p"_s, u"n1"_s, 1),
             with(podObject(u"q"_s, u"n1"_s, 1), u"metadata|deletionTimestamp"_s, u"2026-01-01T00:00:00Z"_s)});
        QCOMPARE(site.place(u"--policy kai --pods 3 --gpus-per-pod 1"_s).state, PlacementState::Placed);
        QCOMPARE(site.place(u"--policy kai --pods 4 --gpus-per-pod 1"_s).state, PlacementState::Pending);
    }

    void aGangKeepsToOneKindOfGpu()
    {
        const QJsonObject amd = with(nodeOffering(u"amd"_s, u"amd.com/gpu=8"_s), u"spec|taints"_s,
                                     json(u"[{'key': 'amd.com/gpu', 'effect': 'NoSchedule'}]"_s));
        QCOMPARE(KubeSite({amd}).nodesFor(u"--pods 1 --gpus-per-pod 8"_s), u"amd"_s);
        const KubeSite both({amd, nodeObject(u"nv"_s, 8)});
        for (const QString& policy : {u"--policy kueue "_s, u"--policy kai "_s}) {
            QCOMPARE(both.nodesFor(policy + u"--pods 1 --gpus-per-pod 8"_s), u"nv"_s);
            QCOMPARE(both.nodesFor(policy + u"--pods 1 --gpus-per-pod 8 --gpu-resource amd.com/gpu"_s), u"amd"_s);
            VERIFY_CONTAINS(both.place(policy + u"--pods 2 --gpus-per-pod 8"_s).reason,
                            u"8 GPUs offered as amd.com/gpu");
        }
        const KubeSite foreign({amd, podObject(u"p"_s, {}, 1)});
        QCOMPARE(foreign.place(foreign.fragment.scenario.jobs.begin()->options.text()).state, PlacementState::Pending);
    }

    void tellsWhatIsOutOfService_data()
    {
        QTest::addColumn<QString>("taint");
        QTest::addColumn<QString>("state");
        const auto rows = [](const QStringList& taints, const QString& state) {
            for (const QString& taint : taints) {
                QTest::newRow(qPrintable(taint)) << taint << state;
            }
        };
        rows({u"node.kubernetes.io/not-ready:NoSchedule"_s, u"node.kubernetes.io/out-of-service:NoExecute"_s,
              u"node.kubernetes.io/disk-pressure:NoSchedule"_s,
              u"node.cloudprovider.kubernetes.io/shutdown:NoSchedule"_s,
              u"sagemaker.amazonaws.com/node-health-status:NoSchedule"_s},
             u"failed"_s);
        rows({u"node.kubernetes.io/unschedulable:NoSchedule"_s, u"ToBeDeletedByClusterAutoscaler:NoSchedule"_s,
              u"karpenter.sh/disrupted:NoSchedule"_s, u"cloud.google.com/impending-node-termination:NoSchedule"_s},
             u"drained"_s);
        rows({u"DeletionCandidateOfClusterAutoscaler:PreferNoSchedule"_s, u"nvidia.com/gpu:NoSchedule"_s}, u"free"_s);
    }

    void tellsWhatIsOutOfService()
    {
        QFETCH(const QString, taint);
        QFETCH(const QString, state);
        const QJsonObject object{{u"key"_s, taint.section(u':', 0, 0)}, {u"effect"_s, taint.section(u':', 1)}};
        const KubeSite site({with(nodeObject(u"n1"_s, 4), u"spec|taints"_s, QJsonArray{object})});
        QCOMPARE(site.stateOf(u"n1"_s), state);
        QCOMPARE(site.nodesFor(u"--pods 1 --gpus-per-pod 1"_s).isEmpty(), state != u"free");
    }

    void aNodeThatIsBeingDeletedIsDrained()
    {
        const KubeSite site({with(nodeObject(u"n1"_s, 4), u"metadata|deletionTimestamp"_s, u"2026-01-01T00:00:00Z"_s)});
        QCOMPARE(site.stateOf(u"n1"_s), u"drained"_s);
        QCOMPARE(site.fragment.scenario.reports.at(0).reason, u"being deleted"_s);
    }

    void aTolerationWithoutAValueNeedsExists()
    {
        const auto nodesFor = [](const QString& toleration) {
            const KubeSite site({with(nodeObject(u"n1"_s, 4), u"spec|taints"_s,
                                      json(u"[{'key': 'team', 'value': 'a', 'effect': 'NoSchedule'}]"_s)),
                                 with(podObject(u"p"_s, {}, 1), u"spec|tolerations"_s, QJsonArray{json(toleration)})});
            return site.codes() + u' ' + site.nodesFor(site.fragment.scenario.jobs.begin()->options.text());
        };
        QCOMPARE(nodesFor(u"{'key': 'team', 'operator': 'Exists'}"_s), u"tainted-nodes n1"_s);
        QCOMPARE(nodesFor(u"{'key': 'team', 'value': 'a'}"_s), u"tainted-nodes n1"_s);
        QCOMPARE(nodesFor(u"{'key': 'team', 'effect': 'NoSchedule'}"_s), u"tainted-nodes "_s);
    }

    void memoryIsCountedToTheByte()
    {
        const auto fits = [](const QString& offered, const QString& used, const QString& flags) {
            return !KubeSite({with(nodeObject(u"n1"_s, 8), u"status|allocatable|memory"_s, offered),
                              podAsking(u"p"_s, u"n1"_s, u"memory="_s + used)})
                        .nodesFor(flags)
                        .isEmpty();
        };
        QVERIFY(fits(u"1000G"_s, u"0"_s, u"--pods 4 --memory-per-pod 250G"_s));
        QVERIFY(fits(u"1000G"_s, u"250G"_s, u"--policy kai --pods 3 --memory-per-pod 250e9"_s));
        QVERIFY(fits(u"3.3T"_s, u"0"_s, u"--pods 3 --memory-per-pod 1.1T"_s));
        QVERIFY(!fits(u"1000G"_s, u"1"_s, u"--pods 4 --memory-per-pod 250G"_s));
        QVERIFY(!fits(u"1048575Ki"_s, u"0"_s, u"--pods 1 --memory-per-pod 1Gi"_s));
        for (const QString& amount : {u"64Gi"_s, u"250G"_s, u"1536Mi"_s, u"100M"_s, u"7Ki"_s, u"1001"_s}) {
            const QString flags = u"--pods 1 --memory-per-pod "_s + amount;
            QCOMPARE(toGangFlags(required(parseGangWords(flags.split(u' ')).value)), flags);
        }
    }
};

const bool kubeGpusRegistered = registerTest<KubeGpusTest>();

} // namespace rackwright::test

#include "kubegpus_test.moc"
