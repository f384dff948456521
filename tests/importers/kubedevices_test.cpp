// GPUs under Dynamic Resource Allocation.

#include "exporters/kubernetes/manifest.h"
#include "exporters/writing/kubeobjects.h"
#include "tests/support/kubeobjects.h"
#include "tests/support/kubesite.h"
#include "tests/support/support.h"

namespace rackwright::test {

class KubeDevicesTest : public QObject {
    Q_OBJECT

    static QJsonObject object(const QString& kind, const QString& name, const QString& spec, const QString& space = {})
    {
        return with(kube::makeObject(u"resource.k8s.io/v1"_s, kind, name, space), u"spec"_s, json(spec));
    }

    /// With gpu-0 to gpu-2, and these.
    static QJsonObject slice(const QString& devices = u"{'name': 'gpu-3'}"_s,
                             const QString& driver = u"gpu.nvidia.com"_s)
    {
        return object(
            u"ResourceSlice"_s, u"s"_s,
            u"{'driver': '%1', 'nodeName': 'n1', 'pool': {'name': 'n1'}, 'devices': [{'name': 'gpu-0'}, {'name': 'gpu-1'}, {'name': 'gpu-2'}, %2]}"_s
                .arg(driver, devices));
    }

    static QJsonObject claim(const QString& name, const QStringList& devices,
                             const QString& driver = u"gpu.nvidia.com"_s)
    {
        QJsonArray results;
        for (const QString& device : devices) {
            results.push_back(json(u"{'driver': '%1', 'pool': 'n1', 'device': '%2'}"_s.arg(driver, device)));
        }
        return with(object(u"ResourceClaim"_s, name, u"{}"_s, u"default"_s), u"status|allocation|devices|results"_s,
                    results);
    }

    static QJsonObject podClaiming(const QString& name, const QString& node = u"n1"_s)
    {
        return with(podObject(name, node, 0), u"spec|resourceClaims"_s,
                    json(u"[{'resourceClaimName': '%1'}]"_s.arg(name)));
    }

    static QJsonObject node() { return nodeObject(u"n1"_s, 0); }
    static QString tainted(const QString& effect = u"NoSchedule"_s)
    {
        return u"{'name': 'gpu-3', 'taints': [{'key': 'gpu.nvidia.com/xid', 'value': '79', 'effect': '%1'}]}"_s.arg(
            effect);
    }

private Q_SLOTS:
    void aClaimThatBacksAResourceIsTheSameGpus()
    {
        const QJsonObject held = claim(u"made"_s, {u"gpu-0"_s, u"gpu-1"_s});
        const QJsonObject pod = podObject(u"p"_s, u"n1"_s, 2);
        const QJsonObject told = with(pod, u"status|extendedResourceClaimStatus|resourceClaimName"_s, u"made"_s);
        const QJsonObject owned =
            with(with(held, u"metadata|annotations|resource.kubernetes.io/extended-resource-claim"_s, u"true"_s),
                 u"metadata|ownerReferences"_s, json(u"[{'kind': 'Pod', 'name': 'p'}]"_s));
        const QJsonObject byClass =
            with(told, u"spec|containers"_s,
                 json(u"[{'resources': {'limits': {'deviceclass.resource.kubernetes.io/gpu.nvidia.com': 2}}}]"_s));
        for (const QJsonArray& objects :
             {QJsonArray{node(), slice(), told, held}, QJsonArray{node(), slice(), pod, owned},
              QJsonArray{node(), slice(), told}, QJsonArray{node(), slice(), byClass, held},
              QJsonArray{node(), slice(), byClass}}) {
            const KubeSite site(objects);
            QCOMPARE(site.gpus(), u"4 GPUs, 2 in use, 2 free"_s);
            QCOMPARE(site.fragment.scenario.jobs.size(), 1);
        }
    }

    void aTaintedGpuServesOnlyThoseThatTolerateIt()
    {
        const KubeSite site({node(), slice(tainted())});
        QCOMPARE(site.gpus(), u"3 GPUs, 0 in use, 3 free"_s);
        QCOMPARE(site.codes(), u"tainted-gpus"_s);
        for (const QString& flags : {u"--pods 1 --gpus-per-pod 4"_s, u"--policy kai --pods 4 --gpus-per-pod 1"_s}) {
            VERIFY_CONTAINS(site.place(flags).reason, u"1 GPU tainted gpu.nvidia.com/xid");
            QCOMPARE(site.nodesFor(flags + u" --tolerate *"_s), QString());
            QCOMPARE(site.nodesFor(flags + u" --tolerate-gpu gpu.nvidia.com/xid=48"_s), QString());
            QCOMPARE(site.nodesFor(flags + u" --tolerate-gpu gpu.nvidia.com/xid"_s), u"n1"_s);
        }
        QCOMPARE(KubeSite({node(), slice(tainted(u"None"_s))}).gpus(), u"4 GPUs, 0 in use, 4 free"_s);
    }

    void aTaintedGpuInUseIsTakenOnce()
    {
        const KubeSite site({node(), slice(tainted()), podClaiming(u"p"_s), claim(u"p"_s, {u"gpu-3"_s})});
        QCOMPARE(site.gpus(), u"4 GPUs, 1 in use, 3 free"_s);
        QCOMPARE(site.nodesFor(u"--pods 1 --gpus-per-pod 3"_s), u"n1"_s);
    }

    void aRuleTaintsWhatItSelects_data()
    {
        QTest::addColumn<QString>("selector");
        QTest::addColumn<int>("left");
        QTest::newRow("a device") << u"{'driver': 'gpu.nvidia.com', 'pool': 'n1', 'device': 'gpu-2'}"_s << 3;
        QTest::newRow("a pool") << u"{'pool': 'n1'}"_s << 0;
        QTest::newRow("a class") << u"{'deviceClassName': 'gpu.nvidia.com'}"_s << 0;
        QTest::newRow("everything") << u"{}"_s << 0;
        QTest::newRow("nothing") << u"null"_s << 4;
        QTest::newRow("another pool") << u"{'pool': 'n2', 'device': 'gpu-2'}"_s << 4;
        QTest::newRow("another driver") << u"{'driver': 'dra.net'}"_s << 4;
    }

    void aRuleTaintsWhatItSelects()
    {
        QFETCH(const QString, selector);
        QFETCH(const int, left);
        const KubeSite site(
            {node(), slice(),
             object(u"DeviceTaintRule"_s, u"r"_s,
                    u"{'deviceSelector': %1, 'taint': {'key': 'repair', 'effect': 'NoExecute'}}"_s.arg(selector))});
        QCOMPARE(site.gpus(), u"%1 GPUs, 0 in use, %1 free"_s.arg(left));
    }

    void aWaitingClaimKeepsItsWishes_data()
    {
        QTest::addColumn<QString>("request");
        QTest::addColumn<QString>("flags");
        const QString gpus = u"'deviceClassName': 'gpu.nvidia.com'"_s;
        QTest::newRow("one") << u"{'exactly': {%1}}"_s.arg(gpus) << u"--gpus-per-pod 1"_s;
        QTest::newRow("earlier API") << u"{%1, 'count': 3}"_s.arg(gpus) << u"--gpus-per-pod 3"_s;
        QTest::newRow("all") << u"{'exactly': {%1, 'allocationMode': 'All'}}"_s.arg(gpus) << u"--gpus-per-pod 4"_s;
        QTest::newRow("first of several")
            << u"{'firstAvailable': [{%1, 'count': 2}, {%1}]}"_s.arg(gpus) << u"--gpus-per-pod 2"_s;
        QTest::newRow("tolerant") << u"{'exactly': {%1, 'tolerations': [{'key': 'k', 'operator': 'Exists'}]}}"_s.arg(
            gpus) << u"--gpus-per-pod 1 --tolerate-gpu k"_s;
    }

    void aWaitingClaimKeepsItsWishes()
    {
        QFETCH(const QString, request);
        QFETCH(const QString, flags);
        const KubeSite site(
            {node(), slice(), podClaiming(u"p"_s, {}),
             object(u"ResourceClaim"_s, u"p"_s, u"{'devices': {'requests': [%1]}}"_s.arg(request), u"default"_s)});
        QCOMPARE(site.fragment.scenario.jobs.size(), 1);
        QCOMPARE(site.fragment.scenario.jobs.begin()->options.text(), u"--pods 1 "_s + flags);
    }

    void partsAreNotMoreGpus()
    {
        const auto parts = [](const QString& more) {
            const QString part = u"'attributes': {'type': {'string': 'mig'}}"_s + more;
            return u"{'name': 'gpu-3-mig-a', %1}, {'name': 'gpu-3-mig-b', %1}"_s.arg(part);
        };
        const QString whole = u"{'name': 'gpu-3'}, "_s;
        for (const QString& fixed : {parts({}), QString(whole + parts({}))}) {
            const KubeSite site({node(), slice(fixed), podClaiming(u"p"_s), claim(u"p"_s, {u"gpu-3-mig-a"_s}),
                                 podClaiming(u"q"_s), claim(u"q"_s, {u"gpu-3-mig-b"_s})});
            QCOMPARE(site.gpus(), u"4 GPUs, 1 in use, 3 free"_s);
            QCOMPARE(site.fragment.scenario.jobs.size(), 2);
            QCOMPARE(site.nodesFor(u"--pods 1 --gpus-per-pod 3"_s), u"n1"_s);
            QCOMPARE(KubeSite({node(), slice(fixed)}).nodesFor(u"--pods 1 --gpus-per-pod 4"_s), QString());
        }
        const QJsonObject onDemand = slice(whole + parts(u", 'consumesCounters': [{}]"_s));
        QCOMPARE(KubeSite({node(), onDemand}).nodesFor(u"--pods 1 --gpus-per-pod 4"_s), u"n1"_s);
        QCOMPARE(
            KubeSite({node(), onDemand, claim(u"p"_s, {u"gpu-3-mig-a"_s})}).nodesFor(u"--pods 1 --gpus-per-pod 4"_s),
            QString());
    }

    void readsAmdsDriver()
    {
        const QString part =
            u"'basic': {'attributes': {'type': {'string': 'amdgpu-partition'}, 'parentPciAddr': {'string': '3:1'}}}"_s;
        const KubeSite site(
            {node(), slice(u"{'name': 'gpu-8', %1}, {'name': 'gpu-9', %1}"_s.arg(part), u"gpu.amd.com"_s),
             podClaiming(u"p"_s), claim(u"p"_s, {u"gpu-0"_s, u"gpu-8"_s, u"gpu-9"_s}, u"gpu.amd.com"_s)});
        QCOMPARE(site.gpus(), u"4 GPUs, 2 in use, 2 free"_s);
        QCOMPARE(site.nodesFor(u"--pods 1 --gpus-per-pod 2"_s), u"n1"_s);
    }

    void aClaimThatWasNotSavedLeavesItsNodeUnknown()
    {
        const QJsonObject other = claim(u"other"_s, {});
        QCOMPARE(KubeSite({node(), slice(), podClaiming(u"p"_s), other}).stateOf(u"n1"_s), u"unknown"_s);
        QCOMPARE(KubeSite({node(), podClaiming(u"p"_s)}).stateOf(u"n1"_s), u"unknown"_s);
        QCOMPARE(KubeSite({nodeObject(u"n1"_s, 4), podClaiming(u"channel"_s)}).stateOf(u"n1"_s), u"free"_s);
    }

    void aManifestClaimsItsGpusEvenWhileItWaits()
    {
        const KubeSite site({node(), slice()});
        const GangRequest request{.pods = 9, .each = {1, 4}, .gpuTolerations = {{u"repair"_s}}};
        const QString text =
            QString::fromUtf8(kube::writeManifest(Cluster(site.fragment.topology), request, {}, false, {}).text);
        VERIFY_CONTAINS(text, u"deviceClassName: gpu.nvidia.com");
        VERIFY_CONTAINS(text, u"- key: repair");
        VERIFY_CONTAINS(text, u"{name: dra.local/gpu, nominalQuota: 36}");
    }

    void aLabelTellsOfADeviceThatIsGone()
    {
        QCOMPARE(KubeSite({nodeObject(u"n1"_s, 0, {{u"nvidia.com/gpu.count"_s, u"4"_s}}), slice()}).codes(), QString());
        QCOMPARE(KubeSite({nodeObject(u"n1"_s, 0, {{u"nvidia.com/gpu.count"_s, u"8"_s}}), slice()}).codes(),
                 u"missing-gpu"_s);
    }
};

const bool kubeDevicesRegistered = registerTest<KubeDevicesTest>();

} // namespace rackwright::test

#include "kubedevices_test.moc"
