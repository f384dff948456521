#pragma once

#include <QDateTime>
#include <QString>

/// Numbers with their nouns and units, in the user's language.
namespace rackwright::quantity {

[[nodiscard]] QString number(qint64 value);
[[nodiscard]] QString nodes(int count);
[[nodiscard]] QString racks(int count);
[[nodiscard]] QString domains(int count);
[[nodiscard]] QString blocks(int count);
[[nodiscard]] QString switches(int count);
[[nodiscard]] QString leaves(int count);
[[nodiscard]] QString cables(int count);
[[nodiscard]] QString adapters(int count);
[[nodiscard]] QString gpus(int count);
[[nodiscard]] QString segments(int count);
[[nodiscard]] QString jobs(int count);
[[nodiscard]] QString pods(int count);
[[nodiscard]] QString power(double watts);
/// With at most this many decimals.
[[nodiscard]] QString percent(double share, int decimals);
[[nodiscard]] QString bandwidth(double gigabitsPerSecond);
[[nodiscard]] QString age(const QDateTime& then, const QDateTime& now);

} // namespace rackwright::quantity
