#pragma once

#include "core/base/finding.h"

#include <QByteArrayView>

#include <functional>
#include <string_view>

namespace rackwright::yaml {

enum class Aliases : std::uint8_t { Refused, Expanded };
enum class Documents : std::uint8_t { First, All };
/// The type that a scalar's tag, such as !!int, asks for.
enum class Tag : std::uint8_t { None, Null, Bool, Int, Float, Collection };

/// One step through a YAML text. An alias comes as the events of what it stands for.
struct Event {
    enum class Kind : std::uint8_t { Scalar, ListStart, MapStart, End };

    Kind kind = Kind::Scalar;
    std::string_view text; // of a scalar; valid only while the event is handled
    bool isQuoted = false;
    int line = 0;
    Tag tag = Tag::None;
};

/// The one reader of YAML. It holds the limits on nesting and aliases. `take` returns why it cannot go on, or nothing.
[[nodiscard]] std::optional<Finding> readEvents(QByteArrayView bytes, const QString& file, Aliases aliases,
                                                Documents documents, const std::function<QString(const Event&)>& take);

} // namespace rackwright::yaml
