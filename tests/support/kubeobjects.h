#pragma once

#include "core/model/kubernetes.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rackwright::test {

/// Ready, and with its host name among the labels.
[[nodiscard]] QJsonObject nodeObject(const QString& name, int gpus, Labels labels = {});
/// In the namespace "default". Without a node, it waits.
[[nodiscard]] QJsonObject podObject(const QString& name, const QString& node, int gpus, const Labels& labels = {});
/// With the value at a path such as "spec|taints".
[[nodiscard]] QJsonObject with(QJsonObject object, const QString& path, const QJsonValue& value);
/// JSON in which single quotes stand for double ones.
[[nodiscard]] QJsonValue json(const QString& text);

/// Topograph's labels for this domain, leaf and spine.
[[nodiscard]] Labels placeLabels(const QString& domain, const QString& leaf, const QString& spine);

} // namespace rackwright::test
