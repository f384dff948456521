#pragma once

#include "core/base/finding.h"

#include <QByteArray>

#include <functional>

namespace rackwright {

struct IncludedFile {
    QString path;
    QByteArray bytes;
};

/// Fetches the file that an Include line in `from` names.
using IncludeReader = std::function<Parsed<IncludedFile>(const QString& from, const QString& name)>;

} // namespace rackwright
