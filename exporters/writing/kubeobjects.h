#pragma once

#include "core/base/finding.h"
#include "core/model/kubernetes.h"

#include <QJsonArray>
#include <QJsonObject>

/// Kubernetes objects as JSON values.
namespace rackwright::kube {

[[nodiscard]] QJsonObject toObject(const Labels& labels);
/// Empty parts are left out.
[[nodiscard]] QJsonObject makeObject(const QString& apiVersion, const QString& kind, const QString& name,
                                     const QString& space = {}, const Labels& labels = {},
                                     const Labels& annotations = {});
/// Only what names it.
[[nodiscard]] QJsonObject identityOf(const QJsonObject& object);

[[nodiscard]] QJsonValue valueAt(const QJsonObject& object, const QStringList& path);
void setValueAt(QJsonObject& object, const QStringList& path, const QJsonValue& value);
[[nodiscard]] QString metadataOf(const QJsonObject& object, const QString& key);
[[nodiscard]] bool isNode(const QJsonObject& object);
/// Such as "ConfigMap slurm/topology".
[[nodiscard]] QString titleOf(const QJsonObject& object);

/// A document for each.
[[nodiscard]] QByteArray toYaml(const QJsonArray& objects);
[[nodiscard]] QByteArray toJsonList(const QJsonArray& objects);

/// What an API server would refuse in the kinds that we write.
[[nodiscard]] Findings validateObjects(const QJsonArray& objects);

} // namespace rackwright::kube
