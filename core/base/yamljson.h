#pragma once

#include "core/base/finding.h"

namespace rackwright::yaml {

/// Each document as JSON, one after another and on the lines that it had. Scalars become strings, or null.
/// It builds no tree, so it suits a file of any size.
[[nodiscard]] Result<QByteArray> toJson(QByteArrayView bytes, const QString& file);
/// The same as one list of the documents.
[[nodiscard]] Result<QByteArray> toJsonList(QByteArrayView bytes, const QString& file);

} // namespace rackwright::yaml
