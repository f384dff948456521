#pragma once

#include "importers/live/connector.h"

namespace rackwright {

/// Named connections, a file each. A file never holds a secret; the keychain may, so call these on the main thread.
[[nodiscard]] QString connectionFolder();
[[nodiscard]] QString connectionPath(const QString& name);

/// In name order, without their secrets. `unread` gains a warning for each file that is left out.
[[nodiscard]] std::vector<Connection> savedConnections(Findings* unread = nullptr);

/// By its name or its file, with its secret if the keychain has that.
[[nodiscard]] Result<Connection> openConnection(const QString& nameOrPath);

/// The saved connection with the same name, source and settings, if there is one.
[[nodiscard]] std::optional<Connection> withSavedSecret(const Connection& connection);

/// The value is the file's path. A warning says so if the secret could not be kept.
[[nodiscard]] Result<QString> saveConnection(const Connection& connection);

/// With its secret. False if there is none of that name.
bool removeConnection(const QString& name);

} // namespace rackwright
