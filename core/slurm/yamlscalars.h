#pragma once

#include "core/base/yaml.h"

/// How slurmctld turns YAML into its own values, before it looks at what they mean.
namespace rackwright {

/// Decimal, or hexadecimal after 0x.
[[nodiscard]] std::optional<qint64> yamlInteger(const QString& text);
[[nodiscard]] bool isYamlNull(const QString& text);
[[nodiscard]] bool isYamlFalse(const QString& text);

/// Applies tags, and ends each text at a NUL. Returns what stops slurmctld, even under a key that it ignores.
[[nodiscard]] Findings convertAsSlurmDoes(yaml::Value& root, const QString& file);

} // namespace rackwright
