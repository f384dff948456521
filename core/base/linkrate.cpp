#include "core/base/linkrate.h"

#include "core/base/tr.h"

#include <array>
#include <charconv>

namespace rackwright {
namespace {

struct SpeedFacts {
    std::string_view name;
    double gigabitsPerLane;
};

constexpr std::array<SpeedFacts, 10> speedFacts{{{"???", 0},
                                                 {"SDR", 2.5},
                                                 {"DDR", 5},
                                                 {"QDR", 10},
                                                 {"FDR10", 10},
                                                 {"FDR", 14},
                                                 {"EDR", 25},
                                                 {"HDR", 50},
                                                 {"NDR", 100},
                                                 {"XDR", 200}}};

} // namespace

std::optional<LinkRate> LinkRate::parse(std::string_view text)
{
    LinkRate rate;
    if (text.starts_with("??")) {
        text.remove_prefix(2);
    } else {
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), rate.lanes);
        if (error != std::errc() || end == text.data() + text.size() || (*end != 'x' && *end != 'X')) {
            return std::nullopt;
        }
        text.remove_prefix(static_cast<std::size_t>(end - text.data()) + 1);
    }
    for (std::size_t index = speedFacts.size() - 1; index > 0; --index) {
        if (text == speedFacts[index].name) {
            rate.speed = static_cast<LinkSpeed>(index);
            return rate;
        }
    }
    return text.size() >= 3 ? std::optional(rate) : std::nullopt;
}

QString LinkRate::toString() const
{
    const std::string_view name = speedFacts[static_cast<std::size_t>(speed)].name;
    return (lanes == 0 ? u"??"_s : QString::number(lanes) + u'x') + QString::fromLatin1(QByteArrayView(name));
}

double LinkRate::gigabitsPerSecond() const
{
    return lanes * speedFacts[static_cast<std::size_t>(speed)].gigabitsPerLane;
}

} // namespace rackwright
