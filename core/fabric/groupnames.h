#pragma once

#include <QStringList>

namespace rackwright {

/// A name for switches that act as one: the words that their names share ("leaf-r2" for leaf-r2-1 to leaf-r2-4) if
/// those include a number, else the first name. It depends on no other group, so it survives changes elsewhere.
[[nodiscard]] QString sharedName(const QStringList& sortedNames);

/// A name for the top of a fabric: the letters that all its names start with ("core"), else as above.
[[nodiscard]] QString topName(const QStringList& sortedNames);

/// Whether the name is nothing but some digits of that GUID.
[[nodiscard]] bool isPieceOfGuid(const QString& name, quint64 guid);

} // namespace rackwright
