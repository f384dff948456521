#pragma once

#include "app/engine/load/loader.h"
#include "app/engine/publish/guards.h"
#include "exporters/writing/exporter.h"

namespace rackwright {

/// All that `watch` needs to keep one export current. It holds no secret.
struct ExportProfile {
    LoadRequest sources;
    QString format;
    ExportOptions options;
    QString output;                     // empty for no file
    std::optional<KubeAddress> cluster; // to apply it to
    QStringList command;                // to run after a change, without a shell
    double mostDroppedPercent = usualDropPercent;
    double intervalSeconds = 300; // 0 for only on triggers
};

/// The sources that gave a topology, and what the user chose of them. `leftOut` gains those that cannot be read again.
[[nodiscard]] LoadRequest requestToReread(const Topology& topology, QStringList& leftOut);

[[nodiscard]] QByteArray writeProfile(const ExportProfile& profile);

/// Relative paths count from its folder. A saved connection of the same name and settings supplies the secret.
[[nodiscard]] Result<ExportProfile> readProfile(const QString& path);

} // namespace rackwright
