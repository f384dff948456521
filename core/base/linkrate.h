#pragma once

#include <QString>

#include <cstdint>
#include <optional>
#include <string_view>

namespace rackwright {

enum class LinkSpeed : std::uint8_t { Unknown, Sdr, Ddr, Qdr, Fdr10, Fdr, Edr, Hdr, Ndr, Xdr };

/// An InfiniBand link's width and speed, written as in "4xNDR".
struct LinkRate {
    std::uint8_t lanes = 0; // 0 when unknown
    LinkSpeed speed = LinkSpeed::Unknown;

    /// Empty unless the text is a whole rate. A speed newer than ours reads as unknown.
    [[nodiscard]] static std::optional<LinkRate> parse(std::string_view text);
    [[nodiscard]] QString toString() const;
    /// The nominal rate; 0 when either part is unknown.
    [[nodiscard]] double gigabitsPerSecond() const;
    bool operator==(const LinkRate&) const = default;
};

/// What is known of a link besides its rate.
struct LinkState {
    LinkRate best;           // what both its ends support; unknown unless that is more than it runs at
    bool isInactive = false; // it has trained, but carries no traffic

    bool operator==(const LinkState&) const = default;
};

} // namespace rackwright
