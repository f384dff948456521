#pragma once

class QWidget;

namespace rackwright {

/// What the mouse and the keys that are in no menu do.
void showControls(QWidget* parent);
void showAbout(QWidget* parent);

} // namespace rackwright
