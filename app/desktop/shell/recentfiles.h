#pragma once

#include <QStringList>

namespace rackwright {

/// What was opened or saved lately, newest first. Sources that were opened together are one entry.
[[nodiscard]] QList<QStringList> recentFiles();
/// Only local files are remembered: an address may hold a secret.
void rememberRecent(const QStringList& paths);
[[nodiscard]] QString recentTitle(const QStringList& paths);

} // namespace rackwright
