#pragma once

#include "app/engine/project.h"

namespace rackwright {

constexpr int projectFormatVersion = 3;

[[nodiscard]] bool isProjectText(QByteArrayView text);

/// Of any format version up to the present one.
[[nodiscard]] Result<Project> readProject(QByteArrayView text, const QString& file);

[[nodiscard]] QByteArray writeProject(const Project& project);

} // namespace rackwright
