#include "core/kubernetes/accelerators.h"

#include "core/base/tr.h"
#include "core/model/labels.h"

#include <QRegularExpression>

#include <array>

namespace rackwright::kube {
namespace {

struct DeviceDriver {
    QStringView name;
    QStringView resource;
};

constexpr auto deviceDrivers = std::to_array<DeviceDriver>({{u"gpu.nvidia.com", labels::gpu},
                                                            {u"gpu.amd.com", u"amd.com/gpu"},
                                                            {u"gpu.intel.com", u"intel.com/gpu"},
                                                            {u"gaudi.intel.com", u"habana.ai/gaudi"},
                                                            {u"neuron.aws.com", u"aws.amazon.com/neuron"},
                                                            {u"tpu.google.com", u"google.com/tpu"}});

struct ResourceForm {
    QRegularExpression pattern;
    GpuUnit unit;
    QString maker; // empty for the resource's own domain
};

/// The first that matches counts.
std::vector<ResourceForm> resourceForms()
{
    const auto any = [](const QStringList& patterns) {
        return QRegularExpression(QRegularExpression::anchoredPattern(patterns.join(u'|')));
    };
    return {
        // Schedulers that share NVIDIA's GPUs under names of their own
        {any({u"aliyun.com/gpu-(mem|count|core.percentage)"_s, u"volcano.sh/v?gpu-(number|memory)"_s,
              u"tencent.com/vcuda-core"_s, u"koordinator.sh/gpu(-core|-memory|-memory-ratio|.shared)?"_s,
              gpuFraction.toString()}),
         GpuUnit::Measure, u"nvidia.com"_s},
        // Intel's plug-in offers each card any number of times.
        {any({u"gpu.intel.com/(i915|xe)"_s, u"aws.amazon.com/neuron(core|device)"_s}), GpuUnit::Measure},
        {any({u"nvidia.com/(mig-.+|gpu\\..+|.+\\.shared|(GRID|NVIDIA)_.+)"_s, u"amd.com/[cdqt]px_nps\\d"_s,
              u"huawei.com/Ascend\\w+-\\d+c.*"_s, u"[^/]+/(vgpu|shared-?gpu)"_s}),
         GpuUnit::Part},
        // Sites and KubeVirt also name NVIDIA's by model or chip, as in nvidia.com/a100.
        {any({u"[^/]+/(p?gpu|[intpx]pu|mlu\\d*|dcu(num)?|gcu|gaudi|neuron)"_s, u"amd.com/spx_nps\\d"_s,
              u"huawei.com/Ascend\\d+[A-Z]?\\d*"_s,
              u"nvidia.com/(?i)(gpu-)?(rtx-?a?|g[abhv]|tu|ad|[abhlptv])\\d+[-\\w]*"_s}),
         GpuUnit::Whole},
    };
}

} // namespace

std::optional<Accelerator> acceleratorOf(const QString& resource)
{
    if (resource == labels::gpu) { // nearly all are
        return Accelerator{u"nvidia.com"_s};
    }
    static const std::vector<ResourceForm> forms = resourceForms();
    const auto form =
        std::ranges::find_if(forms, [&resource](const ResourceForm& each) { return resource.contains(each.pattern); });
    if (form == forms.end()) {
        return std::nullopt;
    }
    return Accelerator{form->maker.isEmpty() ? resource.section(u'/', 0, 0) : form->maker, form->unit};
}

bool isNvidias(QStringView resource)
{
    return resource.startsWith(u"nvidia.com/");
}

QStringView gpuResourceOf(const KubeNode* node)
{
    return node == nullptr || node->gpuResource.isEmpty() ? labels::gpu : QStringView(node->gpuResource);
}

QString resourceOfDriver(QStringView driver)
{
    const auto* const found = std::ranges::find(deviceDrivers, driver, &DeviceDriver::name);
    return found == deviceDrivers.end() ? QString() : found->resource.toString();
}

QString driverOf(QStringView resource)
{
    const auto* const found = std::ranges::find(deviceDrivers, resource, &DeviceDriver::resource);
    return found == deviceDrivers.end() ? QString() : found->name.toString();
}

} // namespace rackwright::kube
