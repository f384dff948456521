#pragma once

#include "core/base/finding.h"

namespace rackwright {

/// What stands for a formula whose value was never saved.
inline constexpr QStringView uncalculatedCell = u"#FORMULA!";

struct Worksheet {
    QString name;
    QByteArray csv; // a line for each row, so that line numbers are row numbers
};

[[nodiscard]] bool isWorkbook(QByteArrayView bytes);

/// The visible sheets of an xlsx file that have any text. A cell that is merged down several rows stands in each.
[[nodiscard]] Parsed<std::vector<Worksheet>> readWorkbook(QByteArrayView bytes);

} // namespace rackwright
