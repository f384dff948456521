#pragma once

#include "core/model/topology.h"

/// What the words in an inventory's cells mean.
namespace rackwright {

/// What a row says of a device.
struct DeviceWords {
    QString name;
    QString role;
    QString model;
};

enum class DeviceClass : std::uint8_t {
    Host,
    Equipment,
    UnknownRole, // it has a role, which says neither
    Unstated,    // nothing speaks against its being a host
};

struct DeviceKind {
    DeviceClass deviceClass = DeviceClass::Equipment;
    FittingKind fitting = FittingKind::Other;
};

/// By its role, else its model, else its name.
[[nodiscard]] DeviceKind classify(const DeviceWords& words);

/// Such as NetBox's "Unnamed device", or "TBD".
[[nodiscard]] bool isNamePlaceholder(const QString& name);
[[nodiscard]] bool isOutOfService(const QString& status);
/// Such as #REF! and #N/A.
[[nodiscard]] bool isSpreadsheetError(const QString& text);

} // namespace rackwright
