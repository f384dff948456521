#pragma once

#include "core/model/topology.h"

#include <string_view>

/// What the free-text descriptions of InfiniBand devices tell.
namespace rackwright::ib {

struct AdapterIdentity {
    AdapterKind kind = AdapterKind::Unnamed;
    std::string_view host;  // only of AdapterKind::Host
    std::string_view label; // the device name, else the whole description
};

[[nodiscard]] AdapterIdentity identifyAdapter(std::string_view description);

/// A plain name: the one that an administrator gave the switch, else one made from its GUID.
[[nodiscard]] QString switchName(const QString& description, quint64 guid);

} // namespace rackwright::ib
