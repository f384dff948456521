// The objects of Dynamic Resource Allocation.

#include "core/kubernetes/accelerators.h"
#include "importers/kubernetes/records.h"

namespace rackwright::kube {
namespace {

/// The API asks that any other effect be taken for none.
std::optional<Taint> deviceTaintOf(const Field& taint)
{
    if (taint["effect"].view() != "NoSchedule" && taint["effect"].view() != "NoExecute") {
        return std::nullopt;
    }
    return Taint{taint["key"].text(), taint["value"].text(), taint["effect"].text()};
}

DeviceKind kindOfDevice(const Field& device)
{
    const QString type = device["attributes"]["type"]["string"].text();
    if (type.startsWith(u"mig") || type.endsWith(u"partition")) {
        return device["consumesCounters"].exists() ? DeviceKind::PartOnDemand : DeviceKind::FixedPart;
    }
    return type.startsWith(u"vf") || type.endsWith(u"channel") ? DeviceKind::Other : DeviceKind::Whole;
}

/// The resource that it stands for; empty unless it is known to be one of GPUs.
QString resourceOfClass(const QString& deviceClass)
{
    if (deviceClass == u"mig.nvidia.com") {
        return migDevice.toString();
    }
    return resourceOfDriver(deviceClass.startsWith(u"vfio.") ? deviceClass.section(u'.', 1) : deviceClass);
}

} // namespace

QString gpuOfDevice(const QString& name)
{
    return name.section(u"-mig"_s, 0, 0);
}

std::optional<SliceRecord> sliceRecordOf(const Field& object)
{
    const Field spec = object["spec"];
    SliceRecord slice{{spec["driver"].text(), spec["pool"]["name"].text()},
                      spec["pool"]["generation"].text().toLongLong()};
    if (resourceOfDriver(slice.pool.driver).isEmpty()) {
        return std::nullopt;
    }
    for (const Field& entry : spec["devices"].items()) {
        const Field device = entry["basic"].orElse(entry);
        const Field parent = device["attributes"]["parentPciAddr"]["string"];
        DeviceRecord& record = slice.devices.emplace_back(
            DeviceRecord{entry["name"].text(), parent.exists() ? parent.text() : gpuOfDevice(entry["name"].text()),
                         device["nodeName"].orElse(spec["nodeName"]).text(), kindOfDevice(device)});
        for (const Field& each : device["taints"].items()) {
            if (const std::optional<Taint> taint = deviceTaintOf(each)) {
                record.taints.push_back(*taint);
            }
        }
    }
    return slice;
}

std::optional<TaintRuleRecord> taintRuleRecordOf(const Field& object)
{
    const Field selector = object["spec"]["deviceSelector"];
    const std::optional<Taint> taint = deviceTaintOf(object["spec"]["taint"]);
    // Before Kubernetes 1.35 a rule could name a class. Those of the drivers have the driver's name.
    const Field deviceClass = selector["deviceClassName"];
    if (!selector.exists() || !taint || (deviceClass.exists() && resourceOfDriver(deviceClass.text()).isEmpty())) {
        return std::nullopt;
    }
    return TaintRuleRecord{
        {selector["driver"].orElse(deviceClass).text(), selector["pool"].text()}, selector["device"].text(), *taint};
}

ClaimRecord claimRecordOf(const Field& object)
{
    ClaimRecord claim{.backsResource =
                          object["metadata"]["annotations"]["resource.kubernetes.io/extended-resource-claim"].exists()};
    for (const Field& request : object["spec"]["devices"]["requests"].items()) {
        const std::vector<Field> choices = request["firstAvailable"].items();
        const Field exact = choices.empty() ? request["exactly"].orElse(request) : choices.front();
        const QString resource = resourceOfClass(exact["deviceClassName"].text());
        if (!resource.isEmpty() && !exact["adminAccess"].isTrue()) {
            claim.resource = resource;
            claim.wantsAll = claim.wantsAll || exact["allocationMode"].view() == "All";
            claim.wanted += std::max(1, smallAmountOf(exact["count"]));
            claim.tolerations = tolerationsIn(exact["tolerations"]);
        }
    }
    for (const Field& result : object["status"]["allocation"]["devices"]["results"].items()) {
        if (!resourceOfDriver(result["driver"].text()).isEmpty() && !result["adminAccess"].isTrue()) {
            claim.devices.push_back({{result["driver"].text(), result["pool"].text()}, result["device"].text()});
        }
    }
    for (const Field& list : {object["status"]["reservedFor"], object["metadata"]["ownerReferences"]}) {
        for (const Field& holder : list.items()) {
            claim.pods.push_back(holder["name"].text());
        }
    }
    return claim;
}

} // namespace rackwright::kube
