#pragma once

#include "core/base/linkrate.h"

#include <optional>
#include <string_view>

/// The grammar of single lines of ibnetdiscover's output. Blanks between the parts are optional, as pastes lose them.
namespace rackwright::ib {

constexpr int largestPort = 1024;

struct DeviceKey {
    char type = 0; // 'S', 'H' or 'R'
    quint64 guid = 0;
};

/// `Switch 41 "S-0200000100010100" # "description" ...`
struct HeaderLine {
    DeviceKey device;
    int ports = 0;
    std::string_view comment;
};

/// `[1](guid) "H-0200000300010100"[1](guid) # "description" lid 1 4xHDR`
struct PortLine {
    int port = 0;
    DeviceKey farDevice;
    int farPort = 0;
    std::string_view comment;
};

/// Whether a line starts as a header or port line does, so that failing to read it is a fault and not a stray remark.
[[nodiscard]] bool startsLikeHeader(std::string_view line);
[[nodiscard]] bool startsLikePort(std::string_view line);

[[nodiscard]] std::optional<HeaderLine> parseHeader(std::string_view line);
[[nodiscard]] std::optional<PortLine> parsePort(std::string_view line);

/// Descriptions are not escaped, so one runs from the comment's first quote to its last.
[[nodiscard]] std::optional<std::string_view> descriptionIn(std::string_view comment);
[[nodiscard]] std::optional<LinkRate> rateIn(std::string_view comment);
/// Whether no subnet manager has given an adapter's port its address. The adapter's own line has that first, and the
/// line of its switch last.
[[nodiscard]] bool lacksLid(std::string_view comment, bool isOwn);

[[nodiscard]] std::string_view trimBlanks(std::string_view text);

} // namespace rackwright::ib
