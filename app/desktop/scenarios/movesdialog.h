#pragma once

#include "app/desktop/shell/dialog.h"
#include "views/state/viewstate.h"

namespace rackwright {

/// The moves of the plan being previewed, to read, save or apply.
class MovesDialog : public Dialog {
public:
    MovesDialog(const ViewState& state, QWidget* parent);
};

} // namespace rackwright
