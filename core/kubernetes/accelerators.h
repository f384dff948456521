#pragma once

#include "core/model/kubernetes.h"

#include <optional>

/// The names under which device plug-ins and DRA drivers offer GPUs. Other accelerators count as GPUs too.
namespace rackwright::kube {

/// What one of a resource is.
enum class GpuUnit : std::uint8_t {
    Whole,
    Part,    // of a GPU that is set aside for it, such as a MIG instance
    Measure, // another way to ask for the node's GPUs, such as by core or by memory
};

struct Accelerator {
    QString maker; // a domain, such as nvidia.com
    GpuUnit unit = GpuUnit::Whole;
};

/// None for any other resource, such as a network adapter.
[[nodiscard]] std::optional<Accelerator> acceleratorOf(const QString& resource);
[[nodiscard]] bool isNvidias(QStringView resource);
/// nvidia.com/gpu for a node that Kubernetes does not have.
[[nodiscard]] QStringView gpuResourceOf(const KubeNode* node);

/// The resource that a DRA driver's devices stand for; empty unless they are GPUs. Its device class has its name.
[[nodiscard]] QString resourceOfDriver(QStringView driver);
[[nodiscard]] QString driverOf(QStringView resource);

/// Our names for what pods ask for without a resource.
inline constexpr QStringView gpuFraction = u"kai.scheduler/gpu-fraction";
inline constexpr QStringView migDevice = u"nvidia.com/mig-device";

} // namespace rackwright::kube
