#pragma once

#include "views/state/viewstate.h"

class QDropEvent;

namespace rackwright {

/// Drags a job from this widget, and returns when it is dropped. The job travels as the state's preview.
void dragJob(QWidget* source, ViewState& state, const Candidate& candidate);

/// Whether the event belongs to such a drag. One from another window does not.
[[nodiscard]] bool carriesJob(const QDropEvent& event, const ViewState& state);

} // namespace rackwright
