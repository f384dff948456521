#pragma once

#include <QString>

#include <optional>

namespace rackwright::cloud {

/// The GPUs of an instance type of any cloud. Nothing if that is not known, as for a part of a GPU.
[[nodiscard]] std::optional<int> gpusOfShape(const QString& shape);

/// Whether it is built for a cluster's fabric, so that a cloud's list of topology should have its instances.
[[nodiscard]] bool isClusterShape(const QString& shape);

} // namespace rackwright::cloud
