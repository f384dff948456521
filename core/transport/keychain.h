#pragma once

#include <QString>

/// The system's store of secrets. Each call blocks, and must be made on the main thread.
namespace rackwright::keychain {

/// Empty if there is none, or no keychain.
[[nodiscard]] QString read(const QString& account);
/// False if there is no keychain, or it stays locked. Nothing is ever stored in the clear instead.
[[nodiscard]] bool write(const QString& account, const QString& secret);
void remove(const QString& account);

} // namespace rackwright::keychain
