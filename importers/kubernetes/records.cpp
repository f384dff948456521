#include "importers/kubernetes/records.h"

#include "core/base/hostlist.h"
#include "core/base/tr.h"
#include "core/model/kubesyntax.h"
#include "core/model/labels.h"

namespace rackwright::kube {
namespace {

constexpr auto gpuDriver = std::string_view("gpu.nvidia.com");

qint64 amountOf(const Field& quantity, double unit)
{
    const std::optional<double> value = quantity.exists() ? parseQuantity(quantity.scalar()) : 0;
    if (!value) {
        throw std::runtime_error(Tr::tr("\"%1\" is not a quantity").arg(excerpt(quantity.text())).toStdString());
    }
    return inUnits(*value, unit);
}

int smallAmountOf(const Field& quantity)
{
    return static_cast<int>(std::min<qint64>(amountOf(quantity, 1), maxHostNames));
}

/// A limit stands in for a request that is not made.
Resources requestOf(const Field& requests, const Field& limits)
{
    const auto field = [&](std::string_view name) { return requests[name].orElse(limits[name]); };
    return {0, smallAmountOf(field("nvidia.com/gpu")), amountOf(field("cpu"), milliCpu),
            amountOf(field("memory"), mebibyte)};
}

Resources podRequestOf(const Field& spec)
{
    const auto own = [](const Field& holder) {
        return requestOf(holder["resources"]["requests"], holder["resources"]["limits"]);
    };
    Resources running{.pods = 1};
    Resources starting;
    for (const Field& container : spec["initContainers"].items()) {
        Resources during = running; // the sidecars before it
        during += own(container);
        (container["restartPolicy"].view() == "Always" ? running : starting) =
            container["restartPolicy"].view() == "Always" ? during : starting.atLeast(during);
    }
    for (const Field& container : spec["containers"].items()) {
        running += own(container);
    }
    Resources total = running.atLeast(starting).atLeast(own(spec));
    return total += requestOf(spec["overhead"], {});
}

Field readyConditionOf(const Field& object)
{
    const std::vector<Field> conditions = object["status"]["conditions"].items();
    const auto found =
        std::ranges::find_if(conditions, [](const Field& condition) { return condition["type"].view() == "Ready"; });
    return found == conditions.end() ? Field() : *found;
}

/// Those that Kubernetes sets from a node's state, which is reported as such.
bool isStateTaint(std::string_view key)
{
    return key == "node.kubernetes.io/unschedulable" || key == "node.kubernetes.io/not-ready"
           || key == "node.kubernetes.io/unreachable";
}

std::vector<Taint> taintsIn(const Field& list)
{
    std::vector<Taint> taints;
    for (const Field& taint : list.items()) {
        if (taint["effect"].view() != "PreferNoSchedule" && !isStateTaint(taint["key"].view())) {
            taints.push_back({taint["key"].text(), taint["value"].text(), taint["effect"].text()});
        }
    }
    return taints;
}

/// The name that people know comes before those that schedulers make up.
QString gangNameOf(const Field& metadata)
{
    const Field labels = metadata["labels"];
    if (const Field set = labels["leaderworkerset.sigs.k8s.io/name"]; set.exists()) {
        return set.text() + u'-' + labels["leaderworkerset.sigs.k8s.io/group-index"].text();
    }
    Field name;
    for (const std::string_view key :
         {"jobset.sigs.k8s.io/jobset-name", "training.kubeflow.org/job-name", "ray.io/cluster",
          "kueue.x-k8s.io/pod-group-name", "batch.kubernetes.io/job-name", "job-name", "scheduling.x-k8s.io/pod-group",
          "pod-group-name", "scheduling.k8s.io/group-name"}) {
        name = name.orElse(labels[key]).orElse(metadata["annotations"][key]);
    }
    for (const Field& owner : metadata["ownerReferences"].items()) {
        name = name.orElse(owner["name"]);
    }
    return name.orElse(metadata["name"]).text();
}

GangRequest gangOf(const Field& object, const Resources& request)
{
    const Field notes = object["metadata"]["annotations"];
    const auto note = [&notes](std::string_view kueue, std::string_view kai) {
        return notes[kueue].orElse(notes[kai]).text();
    };
    GangRequest gang{
        .each = request,
        .required = note("kueue.x-k8s.io/podset-required-topology", "kai.scheduler/topology-required-placement"),
        .preferred = note("kueue.x-k8s.io/podset-preferred-topology", "kai.scheduler/topology-preferred-placement"),
        .sliceSize = note("kueue.x-k8s.io/podset-slice-size", "kai.scheduler/segment-size").toInt(),
        .sliceLevel =
            note("kueue.x-k8s.io/podset-slice-required-topology", "kai.scheduler/segment-topology-required-placement"),
        .tolerations = taintsIn(object["spec"]["tolerations"]),
        .selector = object["spec"]["nodeSelector"].labels()};
    if (gang.sliceSize <= 0 || gang.sliceLevel.isEmpty()) {
        gang.sliceSize = 0;
        gang.sliceLevel.clear();
    }
    std::erase_if(gang.tolerations, [](const Taint& toleration) { return toleration.key == labels::gpu; });
    // Kueue writes its choice into the selector, and that is not part of the request.
    for (const QString& key : {labels::hostname.toString(), gang.required, gang.preferred, gang.sliceLevel}) {
        gang.selector.remove(key);
    }
    const std::string_view scheduler = object["spec"]["schedulerName"].view();
    if (scheduler == "kai-scheduler" || scheduler == "runai-scheduler" || notes["kai.scheduler/topology"].exists()) {
        gang.policy = GangPolicy::Kai;
    } else if (object["metadata"]["labels"]["kueue.x-k8s.io/queue-name"]
                   .orElse(notes["kueue.x-k8s.io/workload"])
                   .exists()
               || !(gang.required + gang.preferred + gang.sliceLevel).isEmpty()) {
        gang.policy = GangPolicy::Kueue;
    }
    return gang;
}

std::optional<SlurmPod> slurmPodOf(const Field& object)
{
    const Field labels = object["metadata"]["labels"];
    const Field spec = object["spec"];
    const bool runsSlurmd = labels["app.kubernetes.io/name"].view() == "slurmd" || labels["slurm.node.name"].exists()
                            || labels["nodeset.slinky.slurm.net/name"].exists()
                            || std::ranges::any_of(spec["containers"].items(), [](const Field& container) {
                                   return container["name"].view() == "slurmd";
                               });
    if (!runsSlurmd || !spec["nodeName"].exists() || !readyConditionOf(object)["status"].isTrue()) {
        return std::nullopt;
    }
    const bool takesNodeName =
        spec["hostNetwork"].isTrue() && labels["nodeset.slinky.slurm.net/scaling-mode"].view() == "StatefulSet";
    const Field name = labels["slurm.node.name"]
                           .orElse(takesNodeName ? spec["nodeName"] : spec["hostname"])
                           .orElse(object["metadata"]["name"]);
    return SlurmPod{object["metadata"]["namespace"].text(), spec["nodeName"].text(), name.text(), labels.labels()};
}

} // namespace

NodeRecord nodeRecordOf(const Field& object)
{
    const Field metadata = object["metadata"];
    const Field allocatable = object["status"]["allocatable"];
    const auto offered = [&allocatable](std::string_view name, double unit) {
        return allocatable[name].exists() ? amountOf(allocatable[name], unit) : unlimitedResource;
    };
    const Field ready = readyConditionOf(object);
    NodeRecord record{{metadata["name"].text(),
                       metadata["uid"].text(),
                       metadata["labels"].labels(),
                       {offered("pods", 1), smallAmountOf(allocatable["nvidia.com/gpu"]), offered("cpu", milliCpu),
                        offered("memory", mebibyte)},
                       taintsIn(object["spec"]["taints"])},
                      metadata["annotations"]["topograph.run/instance"]
                          .orElse(metadata["annotations"]["topograph.nvidia.com/instance"])
                          .text(),
                      ready["status"].isTrue(),
                      object["spec"]["unschedulable"].isTrue()};
    // Other clouds end it with a name or a mere index.
    if (const QString id = object["spec"]["providerID"].text().section(u'/', -1);
        record.instanceId.isEmpty() && (id.startsWith(u"i-") || id.startsWith(u"ocid1."))) {
        record.instanceId = id;
    }
    record.reason = record.isReady ? QString() : ready["message"].orElse(ready["reason"]).text();
    return record;
}

std::optional<PodRecord> podRecordOf(const Field& object)
{
    const Field metadata = object["metadata"];
    if (const std::string_view phase = object["status"]["phase"].view(); phase == "Succeeded" || phase == "Failed") {
        return std::nullopt;
    }
    PodRecord pod{metadata["namespace"].text(), object["spec"]["nodeName"].text(), podRequestOf(object["spec"]),
                  metadata["deletionTimestamp"].exists()};
    for (const Field& list : {object["spec"]["resourceClaims"], object["status"]["resourceClaimStatuses"]}) {
        for (const Field& claim : list.items()) {
            pod.claims.push_back(claim["resourceClaimName"].text());
        }
    }
    if (pod.request.gpus > 0 || !pod.claims.isEmpty()) {
        pod.gangName = gangNameOf(metadata);
        pod.gang = gangOf(object, pod.request);
    }
    pod.slurmPod = slurmPodOf(object);
    return pod;
}

std::optional<SliceRecord> sliceRecordOf(const Field& object)
{
    const Field spec = object["spec"];
    if (spec["driver"].view() != gpuDriver) {
        return std::nullopt;
    }
    // MIG parts and VFIO twins are other ways to hand out the same GPUs.
    const auto gpus = std::ranges::count_if(spec["devices"].items(), [](const Field& device) {
        const Field type = device["basic"].orElse(device)["attributes"]["type"]["string"];
        return !type.exists() || type.view() == "gpu";
    });
    return SliceRecord{spec["nodeName"].text(), spec["pool"]["name"].text(),
                       spec["pool"]["generation"].text().toLongLong(), static_cast<int>(gpus)};
}

ClaimRecord claimRecordOf(const Field& object)
{
    ClaimRecord claim;
    for (const Field& request : object["spec"]["devices"]["requests"].items()) {
        if (const Field exact = request["exactly"].orElse(request); exact["deviceClassName"].view() == gpuDriver) {
            claim.wantedGpus += std::max(1, smallAmountOf(exact["count"]));
        }
    }
    for (const Field& result : object["status"]["allocation"]["devices"]["results"].items()) {
        if (result["driver"].view() == gpuDriver && !result["adminAccess"].isTrue()) {
            claim.pool = result["pool"].text();
            claim.gpus.push_back(result["device"].text().section(u"-mig"_s, 0, 0));
        }
    }
    for (const Field& holder : object["status"]["reservedFor"].items()) {
        claim.pods.push_back(holder["name"].text());
    }
    return claim;
}

std::optional<LevelList> levelListOf(const Field& object, std::string_view apiVersion)
{
    LevelList list{apiVersion.starts_with("kai.scheduler/") ? GangPolicy::Kai : GangPolicy::Kueue,
                   object["metadata"]["name"].text()};
    for (const Field& level : object["spec"]["levels"].items()) {
        list.keys.push_back(level["nodeLabel"].text());
    }
    return levelsFault(list.keys).isEmpty() ? std::optional(list) : std::nullopt;
}

} // namespace rackwright::kube
