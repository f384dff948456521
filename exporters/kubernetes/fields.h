#pragma once

#include <QJsonObject>

#include <vector>

/// The fields of an object that a publication may set, and who manages them.
namespace rackwright::kube {

/// A list counts as one value. What is absent is undefined.
struct Difference {
    QStringList path;
    QJsonValue before;
    QJsonValue after;

    /// A line or, for a file, one for each line that comes or goes.
    [[nodiscard]] QStringList lines() const;
};

/// In labels, annotations, data and spec.
[[nodiscard]] std::vector<Difference> differencesBetween(const QJsonObject& before, const QJsonObject& after);
/// With those fields of `more` set.
[[nodiscard]] QJsonObject overlaid(QJsonObject object, const QJsonObject& more);

[[nodiscard]] QStringList managersOf(const QJsonObject& live, const QStringList& path);
/// The fields that this manager has set, without the object's name.
[[nodiscard]] QJsonObject partManagedBy(const QJsonObject& live, const QString& manager);

} // namespace rackwright::kube
