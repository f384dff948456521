#pragma once

#include <QStringList>

#include <cstdint>
#include <optional>

namespace rackwright {

enum class Release : std::uint8_t { Slurm2311, Slurm2405, Slurm2411, Slurm2505, Slurm2511, Slurm2605 };

/// The release whose placement the preview follows, and the default one to judge by.
constexpr Release latestRelease = Release::Slurm2605;

/// In the order of Release, such as "24.11".
[[nodiscard]] QStringList releaseNames();
[[nodiscard]] QString releaseName(Release release);
/// Reads "24.11" or "24.11.5".
[[nodiscard]] std::optional<Release> releaseFromName(const QString& name);

} // namespace rackwright
