#pragma once

#include <QString>

/// What the names in a cabling plan tell of its devices.
namespace rackwright {

[[nodiscard]] bool isNamedLikeSwitch(const QString& device);
/// And not like a switch.
[[nodiscard]] bool isNamedLikeHost(const QString& device);
/// Such as mlx5_0, eth1, "IB Port 1" and "HCA 2", but not a switch's IB1/7 or Ethernet4.
[[nodiscard]] bool isAdapterPort(const QString& port);
/// A bare number that is low enough for a host.
[[nodiscard]] bool mayBeHostPort(const QString& port);

} // namespace rackwright
