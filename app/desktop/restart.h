#pragma once

#include "app/desktop/mainwindow.h"

#include <memory>

namespace rackwright {

/// Replaces a window by one in another language. The program itself runs on, so that the work, its undo steps and
/// the secrets of its connections pass over without touching the disk.
[[nodiscard]] std::unique_ptr<MainWindow> restartWindow(std::unique_ptr<MainWindow> window, const QString& language);

} // namespace rackwright
