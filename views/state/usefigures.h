#pragma once

#include "views/state/viewstate.h"
#include "views/widgets/figurerow.h"

#include <functional>

namespace rackwright {

/// The cluster's size and its parts by use, which add up to it. Each leads to its nodes.
/// `remarkOn` is asked for each; the size has no use.
[[nodiscard]] std::vector<KeyFigure> useFigures(ViewState& state,
                                                const std::function<QString(std::optional<Use>)>& remarkOn = {});

/// Selects the nodes that add to that figure, and brings them into sight.
void revealUse(ViewState& state, Use use);

} // namespace rackwright
